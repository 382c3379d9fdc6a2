// Prizes and pots by the rules, slowly. It shares no code with src/money.
import { deals, rankerOf, sharesOf } from './equity-oracle.js';
import { deckOf, subsets, text } from './oracle.js';

/** Malmuth-Harville by its definition: who takes the next place, for every set of players who have taken one. */
export function slowIcm(stacks: readonly number[], payouts: readonly number[]): number[] {
  const prizes = stacks.map(() => 0);
  let chances = new Map([[0, 1]]);
  for (const payout of payouts) {
    const next = new Map<number, number>();
    for (const [placed, chance] of chances) {
      const left = [...stacks.keys()].filter((player) => !(placed & (1 << player)) && stacks[player] > 0);
      const chips = left.reduce((sum, player) => sum + stacks[player], 0);
      for (const player of left) {
        const share = (chance * stacks[player]) / chips;
        prizes[player] += share * payout;
        next.set(placed | (1 << player), (next.get(placed | (1 << player)) ?? 0) + share);
      }
    }
    chances = next;
  }
  return prizes;
}

export function slowPrizes(before: readonly number[], after: readonly number[], payouts: readonly number[]): number[] {
  const prizes = slowIcm(after, payouts);
  const busted = [...after.keys()].filter((player) => after[player] === 0);
  for (const player of busted) {
    const above = after.length - busted.length + busted.filter((other) => before[other] > before[player]).length;
    const level = busted.filter((other) => before[other] === before[player]).length;
    for (let place = above; place < above + level; place++) prizes[player] += (payouts[place] ?? 0) / level;
  }
  return prizes;
}

/** Each player's share of a pot among `contenders`. `showdowns` has every player's hand on each board. */
function sharesAmong(contenders, showdowns): number[] {
  const shares = showdowns[0].map(() => 0);
  for (const shown of showdowns) {
    sharesOf(contenders.map((player) => shown[player])).forEach((share, at) => {
      shares[contenders[at]] += share / showdowns.length;
    });
  }
  return shares;
}

/** Chip by chip, so stacks are whole numbers. The nth chip of each player goes to those in the hand who have one too. */
function playStacks(stacks, live, deadMoney, showdowns, folder = -1, posted = 0): number[] {
  const after = [...stacks];
  const pay = (contenders, amount) => {
    sharesAmong(contenders, showdowns).forEach((share, player) => {
      after[player] += share * amount;
    });
  };
  const putIn = live.map((player) => [player, stacks[player]]).concat(folder < 0 ? [] : [[folder, posted]]);
  const stakes = [];
  for (let chip = 1; live.some((player) => stacks[player] >= chip); chip++) {
    const payers = putIn.filter(([, amount]) => amount >= chip).map(([player]) => player);
    for (const player of payers) after[player]--;
    stakes.push([payers.filter((player) => player !== folder), payers.length]);
  }
  for (const [contenders, amount] of [[live, deadMoney], ...stakes]) pay(contenders, amount);
  return after;
}

function* runouts(deck, boards) {
  if (boards.length === 0) yield [];
  else {
    for (const cards of subsets(deck, 5 - boards[0].length)) {
      const rest = deck.filter((card) => !cards.includes(card));
      for (const others of runouts(rest, boards.slice(1))) yield [[...boards[0], ...cards], ...others];
    }
  }
}

/**
 * Plays every deal on every runout. `money` is options of `equity`, but for `keep`, which is the chance of a call by the
 * text of a hand. Undefined if no deal exists.
 */
export function playedOut({ rules, ranges, boards, dead }, money) {
  const { stacks, payouts, deadMoney = 0, posted = 0, pot = 0, call = 0, bet = 0, keep } = money;
  const hero = (money.player ?? 1) - 1;
  const deck = deckOf(rules).filter((card) => !boards.flat().includes(card) && !dead.includes(card));
  const anyHand = () => subsets(deck, rules.hole).map((cards) => ({ cards, weight: 1 }));
  const seats = [...ranges.keys()];
  const nameOf = (cards) => text(cards.toSorted((a, b) => b - a));
  const rank = rankerOf(rules);
  const levels = [...new Set(seats.map((player) => stacks?.[player]))].sort((a, b) => a - b);
  const contests = levels
    .filter((level) => level > 0 || deadMoney > 0)
    .map((level) => seats.filter((player) => stacks[player] >= level))
    .filter((contenders) => contenders.length > 1);

  const sums = {};
  const gains = {};
  const add = (key, weight, values) => {
    sums[key] = values.map((value, at) => (sums[key]?.[at] ?? 0) + weight * value);
  };
  const lists = ranges.map((range) => (range === 'random' ? anyHand() : range));
  for (const { hands, weight, taken } of deals(lists, [...boards.flat(), ...dead])) {
    for (const full of runouts(
      deck.filter((card) => !taken.includes(card)),
      boards,
    )) {
      const showdowns = full.map((board) => hands.map((hole) => rank(hole, board)));
      const shares = sharesAmong(seats, showdowns);
      add('total', weight, [1]);
      add('equity', weight, shares);
      add(
        'win',
        weight,
        shares.map((share) => Number(share === 1)),
      );
      add(
        'tie',
        weight,
        shares.map((share) => Number(share > 0 && share < 1)),
      );
      add(
        'boards',
        weight,
        showdowns.flatMap((shown) => sharesOf(shown)),
      );
      let gain = shares[hero] * (pot + call + 2 * bet) - call - bet;
      if (stacks) {
        const after = playStacks(stacks, seats, deadMoney, showdowns);
        const folded = playStacks(stacks, seats.toSpliced(hero, 1), deadMoney, showdowns, hero, posted);
        const worth = (chips) => (payouts ? slowPrizes(stacks, chips, payouts) : chips);
        add('chips', weight, after.slice(0, seats.length));
        add('prizes', weight, payouts ? worth(after) : []);
        add(
          'pots',
          weight,
          contests.flatMap((players) => players.map((at) => sharesAmong(players, showdowns)[at])),
        );
        gain = worth(after)[hero] - worth(folded)[hero];
      } else if (bet) {
        const calls = keep[nameOf(hands[1 - hero])] ?? 0;
        add('called', weight * calls, [1, shares[hero]]);
        gain = calls * gain + (1 - calls) * pot;
      }
      add('gain', weight, [gain]);
      gains[nameOf(hands[hero])] = (gains[nameOf(hands[hero])] ?? 0) + weight * gain;
    }
  }
  const [total] = sums.total ?? [];
  const means = Object.entries(sums).map(([key, values]) => [key, values.map((value) => value / total)]);
  const byCombo = Object.entries(gains).map(([combo, gain]) => [combo, gain / total]);
  return total && { ...Object.fromEntries(means), gains: Object.fromEntries(byCombo) };
}
