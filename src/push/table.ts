// From the options to a table: who sits where with what, what each has posted, and what chips are worth.
import { CHIPS, checkPayouts } from '../money/amounts.js';
import { fieldOf, prizesOf } from '../money/icm.js';
import { positionsAt } from '../rules/order-of-play.js';
import { quote } from '../support/errors.js';
import { badOption, checkOptions } from '../support/options.js';
import { grouped } from '../support/text.js';
import { PUSH_OPTIONS, type PushFoldOptions } from './options.js';
import { MAX_SEATS, MOST_ALL_IN } from './tree.layout.js';

/** In big blinds. */
const DEEPEST_STACK = 100;
/** The part of a stack that rounding may leave where the posts take it all, as in 1.1 - 0.1 - 1. */
const DUST = 1e-12;

export interface Table {
  readonly positions: readonly string[];
  /** Before any post. */
  readonly stacks: readonly number[];
  /** Each player's own ante and blind. */
  readonly posted: readonly number[];
  /** The big blind's ante for the table, which nobody has to match. */
  readonly deadMoney: number;
  /** The set of players whom the posts leave nothing. */
  readonly allInByPost: number;
  /** What each player is worth with these stacks after the hand, in chips or prizes. */
  valuesOf(after: readonly number[]): readonly number[];
  /** What a big blind is worth: its chips, or with prizes its share of the prize pool. */
  readonly bigBlind: number;
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function listed(amounts: number | readonly number[] = []): number[] {
  return typeof amounts === 'number' ? [amounts] : Array.from(amounts);
}

function stacksOf({ stacks: given, players }: PushFoldOptions): number[] {
  const stacks = listed(given);
  if (stacks.length === 0) throw badOption('stacks', 'give the stacks, such as 10 or 12,8,20');
  if (stacks.length > MAX_SEATS) {
    const remedy = 'leave out the first to act, or with `payouts` put them in `others`';
    throw badOption('stacks', `${stacks.length} players are too many, as the limit is ${MAX_SEATS}; ${remedy}`);
  }
  if (stacks.includes(0)) throw badOption('stacks', 'a stack of 0 is not dealt in; leave that player out');
  const odd = stacks.findIndex((stack) => !CHIPS.allowed?.holds(stack));
  if (odd >= 0) throw badOption('stacks', `a stack must be ${CHIPS.allowed?.words}, not ${quote(String(stacks[odd]))}`);
  if (stacks.length === 1) return Array(players ?? 2).fill(stacks[0]);
  if (players === undefined || players === stacks.length) return stacks;
  const remedy = 'give one stack for all, or leave `players` out';
  throw badOption('players', `there are ${stacks.length} stacks for ${players} players; ${remedy}`);
}

function blindsOf({ blinds = 1 }: PushFoldOptions): [small: number, big: number] {
  const given = listed(blinds);
  const [small, big] = given.length === 1 ? [given[0] / 2, given[0]] : given;
  if (given.length <= 2 && big > 0 && small <= big) return [small, big];
  const ante = given.length > 2 ? ', and an ante with `ante` or `bbAnte`' : '';
  throw badOption('blinds', `give \`blinds\` as the small and then the big one, such as 200/400${ante}`);
}

function checkDepth(stacks: readonly number[], bigBlind: number, { blinds }: PushFoldOptions): void {
  const effective = stacks.toSorted((a, b) => b - a)[1] / bigBlind;
  if (effective <= DEEPEST_STACK) return;
  const depth = `the effective stack is ${grouped(Math.ceil(effective))} big blinds`;
  const remedy = blinds === undefined ? 'for stacks in chips, give `blinds`, such as 200/400' : 'check `blinds`';
  throw badOption('stacks', `${depth}, and push or fold is solved up to ${DEEPEST_STACK}; ${remedy}`);
}

/** Where no stack covers a post, they are in different units, as with stacks in big blinds and blinds in chips. */
function checkUnits(stacks: readonly number[], smallBlind: number, ante: number): void {
  const greatest = Math.max(...stacks);
  if (greatest >= Math.max(smallBlind, ante)) return;
  const post = greatest < smallBlind ? `small blind of ${smallBlind}` : `ante of ${ante}`;
  const remedy = 'give all amounts in chips, with `blinds`, or all in big blinds, without it';
  throw badOption('stacks', `every stack is less than the ${post}; ${remedy}`);
}

function checkPrizes(stacks: readonly number[], others: readonly number[], payouts?: readonly number[]): void {
  if (others.includes(0)) throw badOption('others', 'a stack of 0 is out of the tournament; leave it out of `others`');
  if (payouts) checkPayouts(payouts, [...stacks, ...others]);
  else if (others.length > 0) {
    throw badOption('others', 'other tables matter only to prizes; give `payouts`, or leave `others` out');
  }
}

export function tableOf(options: PushFoldOptions): Table {
  checkOptions(options, PUSH_OPTIONS);
  const { ante = 0, bbAnte = 0 } = options;
  const [stacks, others] = [stacksOf(options), listed(options.others)];
  const payouts = options.payouts && listed(options.payouts);
  const [small, big] = blindsOf(options);
  checkDepth(stacks, big, options);
  checkUnits(stacks, small, ante);
  checkPrizes(stacks, others, payouts);

  const last = stacks.length - 1;
  const posted = stacks.map((stack, player) => Math.min(stack, ante + ([big, small][last - player] ?? 0)));
  // A short big blind pays the blind before the table's ante.
  const deadMoney = Math.min(bbAnte, stacks[last] - posted[last]);
  const behind = (player: number): number => stacks[player] - posted[player] - (player === last ? deadMoney : 0);
  const allIn = [...stacks.keys()].filter((player) => behind(player) <= DUST * stacks[player]);
  if (allIn.length >= MOST_ALL_IN && stacks.length > MOST_ALL_IN) {
    const cause = `the posts put ${allIn.length} players all in, and at most ${MOST_ALL_IN} go in, so nobody else could`;
    throw badOption('stacks', `${cause}; check the stacks against \`blinds\` and \`ante\``);
  }
  const chips = sum(stacks) + sum(others);
  const field = payouts && others.length > 0 ? fieldOf(others, payouts, chips) : undefined;
  return {
    positions: positionsAt(stacks.length),
    stacks,
    posted,
    deadMoney,
    allInByPost: sum(allIn.map((player) => 1 << player)),
    valuesOf: (after) => (payouts ? prizesOf(after, payouts, stacks, field) : after),
    bigBlind: payouts ? (sum(payouts) * big) / chips : big,
  };
}
