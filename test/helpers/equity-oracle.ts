// Equity by playing every deal on every board, and random queries small enough for that.
import fc from 'fast-check';
import { bestHigh, bestLow, deckOf, name, subsets, text } from './oracle.js';

export function* deals(ranges, taken, hands = [], weight = 1) {
  if (hands.length === ranges.length) yield { hands, weight, taken };
  else {
    for (const { cards, weight: own } of ranges[hands.length]) {
      if (cards.some((card) => taken.includes(card))) continue;
      yield* deals(ranges, [...taken, ...cards], [...hands, cards], weight * own);
    }
  }
}

export function sharesOf(shown) {
  const split = (scores) => {
    const winners = scores.map((score) => score === Math.max(...scores));
    return winners.map((wins) => Number(wins) / winners.filter(Boolean).length);
  };
  const high = split(shown.map(({ score }) => score));
  if (shown.every(({ low }) => low === Infinity)) return high;
  return split(shown.map(({ low }) => -low)).map((low, player) => (low + high[player]) / 2);
}

/**
 * Undefined if no deal exists. The slices are those of the player `focus`, as [probability, equity] by name. Those by
 * flop need `floppedBy`, which names what a hand makes of one.
 */
export function bruteForce({ rules, ranges, board, dead }, focus = 0, floppedBy = undefined) {
  const deck = deckOf(rules).filter((card) => !board.includes(card) && !dead.includes(card));
  const anyHand = () => [...subsets(deck, rules.hole)].map((cards) => ({ cards, weight: 1 }));
  const lists = ranges.map((range) => (range === 'random' ? anyHand() : range));
  const ranked = new Map();
  const rank = (hole, full) => {
    const key = `${hole}|${full}`;
    if (!ranked.has(key))
      ranked.set(key, { ...bestHigh(hole, full, rules), low: rules.low ? bestLow(hole, full, rules) : Infinity });
    return ranked.get(key);
  };
  const players = ranges.map(() => ({ equity: 0, win: 0, tie: 0 }));
  const cells = { combos: {}, cards: {}, categories: {}, flops: {}, flopped: {} };
  const credit = (group, key, weight, share) => {
    group[key] = [(group[key]?.[0] ?? 0) + weight, (group[key]?.[1] ?? 0) + weight * share];
  };
  let total = 0;
  for (const { hands, weight, taken } of deals(lists, [...board, ...dead])) {
    for (const runout of subsets(
      deck.filter((card) => !taken.includes(card)),
      5 - board.length,
    )) {
      const shown = hands.map((hole) => rank(hole, [...board, ...runout]));
      const shares = sharesOf(shown);
      total += weight;
      shares.forEach((share, player) => {
        players[player].equity += weight * share;
        if (share > 0) players[player][share === 1 ? 'win' : 'tie'] += weight;
      });
      credit(cells.combos, text(hands[focus].toSorted((a, b) => b - a)), weight, shares[focus]);
      credit(cells.categories, shown[focus].category, weight, shares[focus]);
      for (const card of runout) credit(cells.cards, name(card), weight / runout.length, shares[focus]);
      for (const flop of floppedBy && board.length === 0 ? subsets(runout.toReversed(), 3) : []) {
        credit(cells.flops, text(flop), weight / 10, shares[focus]);
        credit(cells.flopped, floppedBy(hands[focus], flop), weight / 10, shares[focus]);
      }
    }
  }
  if (total === 0) return undefined;
  const slices = (group) =>
    Object.fromEntries(Object.entries(group).map(([key, [w, share]]) => [key, [w / total, share / w]]));
  return {
    players: players.map(({ equity, win, tie }) => ({ equity: equity / total, win: win / total, tie: tie / total })),
    combos: slices(cells.combos),
    cards: slices(cells.cards),
    categories: slices(cells.categories),
    flops: slices(cells.flops),
    flopped: slices(cells.flopped),
  };
}

export function optionsOf({ rules, ranges, board, dead }) {
  const rangeText = (range) =>
    range === 'random' ? range : range.map(({ cards, weight }) => `${text(cards)}:${weight}`).join(',');
  return {
    ...rules.options,
    holeCards: rules.hole,
    players: ranges.map(rangeText),
    board: text(board),
    dead: text(dead),
    threads: 1,
  };
}

const swapSuits = (card) => ((card & 3) < 2 ? card ^ 1 : card);

/**
 * Most of the deck is dead, which keeps brute force quick even before the flop. Many decks are short of suits, so that
 * flushes are common, and many spots are the same with clubs and diamonds swapped, so that the engines fold them.
 */
export function spots(rules, { mostPlayers = 4, mostHands = 5, boardSizes = [0, 3, 3, 4, 5] } = {}) {
  return fc.gen().map((draw) => {
    const between = (min, max) => draw(() => fc.noBias(fc.integer({ min, max })));
    const pick = (cards, count) => {
      const rest = [...cards];
      return Array.from(
        { length: Math.min(count, cards.length) },
        () => rest.splice(between(0, rest.length - 1), 1)[0],
      );
    };
    const playerCount = between(2, mostPlayers);
    const boardSize = pick(boardSizes, 1)[0];
    const mirrored = between(0, 1) === 1;
    const deck = deckOf(rules);
    const board = pick(mirrored ? deck.filter((card) => (card & 3) >= 2) : deck, boardSize);
    const liveCount = playerCount * rules.hole + 5 - boardSize + between(0, boardSize === 0 ? 3 : 5);
    const rest = deck.filter((card) => !board.includes(card));
    const suits = between(0, 1) === 1 ? rest.filter((card) => (card & 3) !== 3) : rest;
    const live = [];
    for (const card of pick(suits.length >= liveCount ? suits : rest, 52)) {
      if (live.length < liveCount && !live.includes(card))
        live.push(...new Set([card, mirrored ? swapSuits(card) : card]));
    }
    const hasRandom = between(0, 3) === 0 && (boardSize > 0 || playerCount === 2) && rules.hole < 6;
    // Each player has cards of their own for one hand, so that most spots can be dealt.
    const own = pick(live, live.length);
    const ranges = Array.from({ length: playerCount }, (_, player) => {
      const hands = new Map();
      for (let count = between(1, mostHands); count > 0; count--) {
        const cards = count === 1 ? own.splice(0, rules.hole) : pick(live, rules.hole);
        const weight = pick([1, 1, 0.5, 0.07, 0.001], 1)[0];
        for (const hand of mirrored ? [cards, cards.map(swapSuits)] : [cards]) {
          hands.set(String(hand.toSorted()), { cards: hand, weight });
        }
      }
      return hasRandom && player === 1 ? 'random' : [...hands.values()];
    });
    return { rules, ranges, board, dead: rest.filter((card) => !live.includes(card)) };
  });
}
