// One hand in which chips go in once, and what it leaves each player with. Pots are divided exactly, with no odd chip.
import { buildPots, type Pot, payoutsOf, payPots, type Strengths } from '../rules/pots.js';

const NO_ODD_CHIPS = 0;

export interface AllIn {
  /** By player: the chips that are in no pot. */
  readonly behind: readonly number[];
  /** The main pot first. A pot with one eligible player is theirs whatever the cards. */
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
  return { behind: stacks.map((stack, player) => stack - paid[player]), pots: buildPots(paid, live, deadMoney) };
}

/** Everybody's stack once the hands are shown. Each of `boards` takes an equal part of each pot. */
export function stacksAfter({ behind, pots }: AllIn, boards: readonly Strengths[]): number[] {
  return payoutsOf(payPots(pots, boards, NO_ODD_CHIPS), behind.length).map((won, player) => behind[player] + won);
}
