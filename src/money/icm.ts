// What stacks are worth in prizes, by the Independent Chip Model of Malmuth and Harville: a player takes first place
// with a chance in proportion to their chips, and each later place in the same way among those who are left.
//
// Summing over the finishing orders is out of reach for a large field, but the model is also a race. Give each player a
// clock that rings at a random time, at a rate equal to their share of the chips. The first to ring takes first place,
// and so on. A player's prize is then one integral over the time t:
//
//   ∫ (the chance that their clock rings at t) × (the prize for the number of others that have rung by t) dt
import { badOption, checkOptions, type OptionTable } from '../support/options.js';
import { checkPayouts, PAYOUTS, STACKS } from './amounts.js';

// The integral is a sum at even steps of u, where t = exp(u - exp(-u)). For a smooth curve that dies away at both ends,
// such a sum gains digits as fast as it gains steps.
/** Here t is under 1e-17. */
const FIRST_U = -3.6;
/** The race is over when the chance that a prize is still open is under this. */
const NEGLIGIBLE = 1e-18;
/** Keeps t finite until the slowest clock has rung. */
const LEAST_RATE = 1e-300;

/** The kth clock rings within about 1/√k of its usual u, and the steps must be shorter than that. */
function stepFor(paid: number): number {
  return 0.6 / Math.sqrt(paid + 12);
}

/** No more than `time` clocks are expected to have rung, and the chance of this many is under 1e-18. */
function mostRungBy(time: number): number {
  return Math.ceil(time + 9 * Math.sqrt(time) + 16);
}

/** The players at other tables. A hand does not change their clocks, so they are raced once for all its outcomes. */
export interface Field {
  readonly players: number;
  readonly paid: number;
  /** All that are in play, the table's too. */
  readonly chips: number;
  /** For each k, the prize of a player who rings at this time after k of the table, on average over the field. */
  payoutsAt(time: number): Float64Array;
}

/** Every one of `others` is above 0. */
export function fieldOf(others: readonly number[], payouts: readonly number[], chips: number): Field {
  const known = new Map<number, Float64Array>();
  const payoutsAt = (time: number): Float64Array => {
    const prizes = known.get(time) ?? Float64Array.from([...payouts, 0]);
    if (known.has(time)) return prizes;
    for (const stack of others) {
      const rung = -Math.expm1(-Math.max(LEAST_RATE, stack / chips) * time);
      for (let count = 0; count < payouts.length; count++) prizes[count] += rung * (prizes[count + 1] - prizes[count]);
    }
    known.set(time, prizes);
    return prizes;
  };
  return { players: others.length, paid: payouts.length, chips, payoutsAt };
}

/** Every stack is above 0, and there are no more prizes than stacks. */
function race(stacks: readonly number[], payouts: readonly number[], field?: Field): Float64Array {
  const [players, paid] = [stacks.length, payouts.length];
  const total = field?.chips ?? stacks.reduce((sum, stack) => sum + stack, 0);
  const rates = Float64Array.from(stacks, (stack) => Math.max(LEAST_RATE, stack / total));
  const [prizes, rung, silent] = [0, 0, 0].map(() => new Float64Array(players));
  /** A row for each player. Its kth number is their prize if k earlier players have rung, on average over the later. */
  const prizeIf = new Float64Array(players * (paid + 1));
  /** The chance that exactly k of the earlier players have rung. */
  const earlier = new Float64Array(paid);
  const prizeIfLast = prizeIf.subarray((players - 1) * (paid + 1));
  prizeIfLast.set(payouts);

  const addMoment = (time: number, duration: number): void => {
    for (let player = 0; player < players; player++) {
      rung[player] = -Math.expm1(-rates[player] * time);
      silent[player] = Math.exp(-rates[player] * time);
    }
    if (field) prizeIfLast.set(field.payoutsAt(time).subarray(0, paid));
    const counts = Math.min(paid, mostRungBy(time));
    for (let player = players - 1; player > 0; player--) {
      const [row, has, hasNot] = [player * (paid + 1), rung[player], silent[player]];
      for (let at = row; at < row + counts; at++) prizeIf[at - paid - 1] = hasNot * prizeIf[at] + has * prizeIf[at + 1];
    }
    earlier.fill(0)[0] = 1;
    for (let player = 0; player < players; player++) {
      const [row, has, hasNot] = [player * (paid + 1), rung[player], silent[player]];
      let prize = 0;
      for (let count = 0, oneFewer = 0; count < counts; count++) {
        const chance = earlier[count];
        prize += chance * prizeIf[row + count];
        earlier[count] = hasNot * chance + has * oneFewer;
        oneFewer = chance;
      }
      prizes[player] += rates[player] * hasNot * duration * prize;
    }
  };

  const step = stepFor(field?.paid ?? paid);
  for (let moment = 0, stillOpen = 1; stillOpen > NEGLIGIBLE; moment++) {
    const u = FIRST_U + moment * step;
    const time = Math.exp(u - Math.exp(-u));
    addMoment(time, time * (1 + Math.exp(-u)) * step);
    stillOpen = earlier.reduce((sum, chance, count) => sum + (chance * prizeIfLast[count]) / payouts[count], 0);
  }
  return prizes;
}

/**
 * Each player's expected prize with the stacks `after` a hand. Those with no chips take the last places: the greater
 * stack `before` the hand takes the higher one, and equal stacks share. The lists must have passed `checkPayouts`.
 */
export function prizesOf(
  after: readonly number[],
  payouts: readonly number[],
  before = after,
  field?: Field,
): number[] {
  const left = after.filter((stack) => stack > 0);
  const open = payouts.slice(0, left.length).filter((prize) => prize > 0);
  const raced = race(left, open, field);
  const survivors = left.length + (field?.players ?? 0);
  const busted = before.filter((_, player) => after[player] <= 0).sort((a, b) => b - a);
  // Equal stacks get one and the same figure, which rounding would not give them.
  const prizeOfStack = new Map(left.map((stack, at) => [stack, raced[at]]));
  const prizeOfBusted = new Map<number, number>();
  for (const stack of new Set(busted)) {
    const [first, end] = [survivors + busted.indexOf(stack), survivors + busted.lastIndexOf(stack) + 1];
    prizeOfBusted.set(stack, payouts.slice(first, end).reduce((sum, prize) => sum + prize, 0) / (end - first));
  }
  return after.map((stack, player) => (prizeOfStack.get(stack) ?? prizeOfBusted.get(before[player])) as number);
}

export interface IcmOptions {
  /** Of everybody who is left. Those with 0 share the last places. */
  stacks: readonly number[];
  /** The prizes still to be paid, from first place down. */
  payouts: readonly number[];
}

export interface IcmResult {
  players: { stack: number; prize: number }[];
}

const ICM_OPTIONS: OptionTable<IcmOptions> = { stacks: STACKS, payouts: PAYOUTS };

/** What each stack is worth in prizes, by the Independent Chip Model. */
export function icm(options: IcmOptions): IcmResult {
  checkOptions(options, ICM_OPTIONS);
  const [stacks, payouts] = [options.stacks, options.payouts].map((list) => Array.from(list ?? []));
  if (!stacks.some((stack) => stack > 0)) throw badOption('stacks', 'give the stacks, with at least one above 0');
  checkPayouts(payouts, stacks);
  const prizes = prizesOf(stacks, payouts);
  return { players: stacks.map((stack, player) => ({ stack, prize: prizes[player] })) };
}
