// One hand in which chips go in once, and what it leaves each player with. Pots are divided exactly, with no odd chip.
import { buildPots, type Pot, payoutsOf, payPots, type Strengths } from '../rules/pots.js';

const NO_ODD_CHIPS = 0;

export interface AllIn {
  /** By player: the chips that are theirs whatever the cards. */
  readonly behind: readonly number[];
  /** The pots that two or more contest, the main pot first. */
  readonly pots: readonly Pot[];
}

/**
 * The players in `live` put in their whole stacks. Each other player loses what `lost` has for them, such as a blind,
 * and what nobody matches comes back. Every live player contests `deadMoney`, one with a stack of 0 too.
 */
export function allIn(
  stacks: readonly number[],
  live: readonly number[],
  lost: readonly number[] = [],
  deadMoney = 0,
): AllIn {
  const deepest = Math.max(...live.map((player) => stacks[player]));
  const paid = stacks.map((stack, player) => (live.includes(player) ? stack : Math.min(lost[player] ?? 0, deepest)));
  const pots = buildPots(paid, live, deadMoney);
  const behind = stacks.map((stack, player) => stack - paid[player]);
  for (const { amount, eligible } of pots) if (eligible.length === 1) behind[eligible[0]] += amount;
  return { behind, pots: pots.filter(({ eligible }) => eligible.length > 1) };
}

export function totalOf({ pots }: AllIn): number {
  return pots.reduce((total, { amount }) => total + amount, 0);
}

/** Everybody's stack once the hands are shown. Each of `boards` takes an equal part of each pot. */
export function stacksAfter({ behind, pots }: AllIn, boards: readonly Strengths[]): number[] {
  return payoutsOf(payPots(pots, boards, NO_ODD_CHIPS), behind.length).map((won, player) => behind[player] + won);
}
