// Equity by playing every deal on every board, and random queries small enough for that.
import fc from 'fast-check';
import { expect } from 'vitest';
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

const BITS = Array.from({ length: 52 }, (_, card) => 2 ** card);
const bitsOf = (cards) => cards.reduce((bits, card) => bits + BITS[card], 0);

/** The high and the low of hole cards on a full board. Many deals hold the same hand, so each is ranked once. */
export function rankerOf(rules) {
  const byHole = new Map();
  return (hole, full) => {
    if (!byHole.has(hole)) byHole.set(hole, new Map());
    const [ranked, key] = [byHole.get(hole), bitsOf(full)];
    if (!ranked.has(key)) {
      const { category, score } = bestHigh(hole, full, rules);
      ranked.set(key, { category, score, low: rules.low ? bestLow(hole, full, rules) : Infinity });
    }
    return ranked.get(key);
  };
}

export function sharesOf(shown) {
  const split = (scores) => {
    const best = Math.max(...scores);
    const winners = scores.filter((score) => score === best).length;
    return scores.map((score) => Number(score === best) / winners);
  };
  const high = split(shown.map(({ score }) => score));
  if (shown.every(({ low }) => low === Infinity)) return high;
  return split(shown.map(({ low }) => -low)).map((low, player) => (low + high[player]) / 2);
}

/**
 * Undefined if no deal exists. The slices are those of the player `subject`, as [probability, equity] by name. Those by
 * flop need `floppedBy`, which names what a hand makes of one.
 */
export function bruteForce({ rules, ranges, board, dead }, subject = 0, floppedBy = undefined) {
  const deck = deckOf(rules).filter((card) => !board.includes(card) && !dead.includes(card));
  const anyHand = () => subsets(deck, rules.hole).map((cards) => ({ cards, weight: 1 }));
  const lists = ranges.map((range) => (range === 'random' ? anyHand() : range));
  const rank = rankerOf(rules);
  const players = ranges.map(() => ({ equity: 0, win: 0, tie: 0 }));
  const cells = { combos: {}, cards: {}, categories: {}, flops: {}, flopped: {} };
  const credit = (group, key, weight, share) => {
    group[key] ??= [0, 0];
    group[key][0] += weight;
    group[key][1] += weight * share;
  };
  let total = 0;
  for (const { hands, weight, taken } of deals(lists, [...board, ...dead])) {
    const combo = text(hands[subject].toSorted((a, b) => b - a));
    const stub = deck.filter((card) => !taken.includes(card));
    for (const runout of subsets(stub, 5 - board.length)) {
      const full = board.concat(runout);
      const shown = hands.map((hole) => rank(hole, full));
      const shares = sharesOf(shown);
      total += weight;
      shares.forEach((share, player) => {
        players[player].equity += weight * share;
        if (share > 0) players[player][share === 1 ? 'win' : 'tie'] += weight;
      });
      credit(cells.combos, combo, weight, shares[subject]);
      credit(cells.categories, shown[subject].category, weight, shares[subject]);
      for (const card of runout) credit(cells.cards, name(card), weight / runout.length, shares[subject]);
      for (const flop of floppedBy && board.length === 0 ? subsets(runout.toReversed(), 3) : []) {
        credit(cells.flops, text(flop), weight / 10, shares[subject]);
        credit(cells.flopped, floppedBy(hands[subject], flop), weight / 10, shares[subject]);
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

export const near = (value) => expect.closeTo(value, 10);
export const nearAll = (players) =>
  players.map(({ equity, win, tie }) => ({ equity: near(equity), win: near(win), tie: near(tie) }));

/** `expected` is one of the sets of slices that `bruteForce` gives. */
export function expectSlices(rows, key, expected) {
  const found = rows.filter((row) => row.probability > 0).map((row) => [row[key], [row.probability, row.equity]]);
  const wanted = Object.entries(expected).map(([name, values]) => [name, values.map(near)]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(wanted));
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
