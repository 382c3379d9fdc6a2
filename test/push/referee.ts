// Plays a result's ranges on whole hands from one deck, the slow and obvious way. Of src/ it shares only `evaluate7`.
import { evaluate7 } from '../../src/evaluator/seven.js';

const RANKS = '23456789TJQKA';
const CLASS_NAMES = [...Array(52 * 52).keys()].map((cards) => {
  const [high, low] = [Math.floor(cards / 52), cards % 52].sort((a, b) => b - a);
  const suits = high >> 2 === low >> 2 ? '' : (high & 3) === (low & 3) ? 's' : 'o';
  return RANKS[high >> 2] + RANKS[low >> 2] + suits;
});
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function prizesByFinish(stacks, payouts) {
  const prizes = stacks.map(() => 0);
  if (payouts.length === 0) return prizes;
  stacks.forEach((stack, first) => {
    if (stack === 0) return;
    const rest = prizesByFinish(stacks.with(first, 0), payouts.slice(1)).with(first, payouts[0]);
    for (const player of stacks.keys()) prizes[player] += (stack / sum(stacks)) * rest[player];
  });
  return prizes;
}

function prizesAfter(after, before, payouts) {
  return prizesByFinish(after, payouts).map((prize, player) => {
    if (after[player] > 0) return prize;
    const above = after.filter((stack, other) => stack > 0 || before[other] > before[player]).length;
    const level = after.filter((stack, other) => stack === 0 && before[other] === before[player]).length;
    return sum(payouts.slice(above, above + level)) / level;
  });
}

function rulesOf({ blinds = [0.5, 1], ante = 0, bbAnte = 0, payouts, others = [] }, stacks) {
  const last = stacks.length - 1;
  const posts = stacks.map((stack, seat) => Math.min(stack, ante + (blinds[seat - last + 1] ?? 0)));
  const dead = Math.min(bbAnte, stacks[last] - posts[last]);
  const live = stacks.with(last, stacks[last] - dead);
  /** `places` are -1 for those who folded, and greater for better hands. */
  const settle = (places) => {
    const paid = places.map((place, seat) => (place < 0 ? posts[seat] : live[seat]));
    const after = live.map((stack, seat) => stack - paid[seat]);
    [...new Set(paid)]
      .sort((a, b) => a - b)
      .forEach((level, at, levels) => {
        const payers = [...paid.keys()].filter((seat) => paid[seat] >= level);
        const winners = payers.filter((seat) => payers.every((other) => places[seat] >= places[other]));
        const pot = (level - (levels[at - 1] ?? 0)) * payers.length;
        for (const seat of winners) after[seat] += pot / winners.length;
      });
    const best = [...places.keys()].filter((seat) => places[seat] === Math.max(...places));
    for (const seat of best) after[seat] += dead / best.length;
    return payouts ? prizesAfter([...after, ...others], [...stacks, ...others], payouts) : after;
  };
  return { settle, isForced: live.map((stack, seat) => stack - posts[seat] < 1e-9) };
}

const newSums = () => ({ count: 0, sum: 0, squares: 0 });
function count(sums, value) {
  sums.count++;
  sums.sum += value;
  sums.squares += value * value;
}
function estimate({ count, sum, squares }) {
  return { count, mean: sum / count, error: Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2) / count) };
}

/**
 * Gives each seat's value; the gain of going in, by spot and class; and what each seat gains by a best reply that is
 * picked on the first half of the deals and scored on the second.
 */
export function referee(options, { players, spots }, deals) {
  const seats = [...players.keys()];
  const { settle, isForced } = rulesOf(
    options,
    players.map(({ stack }) => stack),
  );
  const cellsOf = ({ hands, locked }) =>
    new Map(hands.map(({ hand, frequency }) => [hand, { frequency, locked, early: 0, ...newSums() }]));
  const nodeOf = ({ player, facing }) => sum([player, ...facing].map((number) => 1 << (number - 1)));
  const cells = new Map(spots.map((spot) => [nodeOf(spot), cellsOf(spot)]));
  const forced = sum(seats.map((seat) => isForced[seat] << seat));
  const sizes = [...Array(512).keys()].map((set) => seats.filter((seat) => (set >> seat) & 1).length);

  let state = 20_240_229;
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const more = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((more ^ (more >>> 15)) >>> 0) / 2 ** 32;
  };
  const deck = [...Array(52).keys()];
  const [hands, strengths, rolls] = [[], [], []];

  /** The seat's cell, or true or false where the rules leave no choice. */
  const choiceOf = (seat, inSet) => {
    if (isForced[seat] || (seat === seats.length - 1 && inSet === 0)) return true;
    return sizes[inSet | forced] < 3 && cells.get(inSet | (1 << seat)).get(hands[seat]);
  };
  const goesIn = (seat, choice) => (typeof choice === 'boolean' ? choice : rolls[seat] < choice.frequency);
  const settled = new Map();
  const finish = (from, before) => {
    let inSet = before;
    for (let seat = from; seat < seats.length; seat++) inSet |= goesIn(seat, choiceOf(seat, inSet)) << seat;
    const isIn = (seat) => (inSet >> seat) & 1;
    const placeOf = (seat) => seats.reduce((n, other) => n + (isIn(other) && strengths[other] < strengths[seat]), 0);
    const places = seats.map((seat) => (isIn(seat) ? placeOf(seat) : -1));
    const key = places.reduce((digits, place) => digits * 4 + place + 1, 0);
    if (!settled.has(key)) settled.set(key, settle(places));
    return settled.get(key);
  };

  const [values, replies] = [seats.map(newSums), seats.map(newSums)];
  for (let deal = 0; deal < deals; deal++) {
    for (let at = 0; at < 5 + 2 * seats.length; at++) {
      const from = at + Math.floor(random() * (52 - at));
      [deck[at], deck[from]] = [deck[from], deck[at]];
    }
    for (const seat of seats) {
      const [a, b] = [deck[5 + 2 * seat], deck[6 + 2 * seat]];
      hands[seat] = CLASS_NAMES[52 * a + b];
      strengths[seat] = evaluate7(a, b, deck[0], deck[1], deck[2], deck[3], deck[4]);
      rolls[seat] = random();
    }
    const played = finish(0, 0);
    let inSet = 0;
    for (const seat of seats) {
      const cell = choiceOf(seat, inSet);
      const isIn = goesIn(seat, cell);
      let reply = 0;
      if (typeof cell !== 'boolean') {
        const otherwise = finish(seat + 1, inSet | (!isIn << seat))[seat];
        const gain = isIn ? played[seat] - otherwise : otherwise - played[seat];
        count(cell, gain);
        if (deal < deals / 2) cell.early += gain;
        else if (!cell.locked) reply = ((cell.early > 0) - cell.frequency) * gain;
      }
      count(values[seat], played[seat]);
      if (deal >= deals / 2) count(replies[seat], reply);
      inSet |= isIn << seat;
    }
  }
  return {
    values: values.map(estimate),
    replies: replies.map(estimate),
    gains: spots.map((spot) => [...cells.get(nodeOf(spot)).values()].map(estimate)),
  };
}
