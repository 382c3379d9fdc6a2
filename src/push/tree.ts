// The rules, as plain data for the solvers: who has a choice where, and what each ending pays each player.
import { CLASS_COUNT, COMBO_COUNT, RANK_COUNT } from '../cards/card.js';
import { allIn, stacksAfter } from '../money/all-in.js';
import type { Table } from './table.js';
import { FOLDS, MAX_SEATS, MOST_ALL_IN, NODES, SHOWDOWNS, STAYS } from './tree.layout.js';

export interface Spot {
  readonly player: number;
  /** The set of those who went in before. */
  readonly facing: number;
}

/** Who has a choice where. */
export interface Turns {
  /** In order of play, and for each player from the fewest faced. */
  readonly spots: readonly Spot[];
  /** By node: the index of its spot, or `FOLDS` or `STAYS`. */
  readonly spotAt: Uint8Array;
  /** Each is a set of players who stayed in. */
  readonly endings: readonly number[];
}

export interface Tree extends Turns {
  readonly players: number;
  /** By such a set: its index in `endings`. */
  readonly endingOf: Uint8Array;
  /** By ending, showdown and seat: what the hand adds to the player's value at the start, in big blinds. */
  readonly payoffs: Float64Array;
}

/** What the solvers find. The arrays of `CLASS_COUNT` numbers for each spot are like a strategy. Amounts are in big blinds. */
export interface Solution {
  readonly strategy: Float64Array;
  /** The gain of going in over folding. NaN where no deal shows it. */
  readonly gains: Float64Array;
  readonly gainErrors: Float64Array;
  /** By spot: how often a hand comes to it. */
  readonly probabilities: Float64Array;
  /** By player, as the payoffs count them. */
  readonly values: Float64Array;
  readonly valueErrors: Float64Array;
  readonly exploitability: number;
  readonly deals: number | null;
}

/** By spot: the frequencies that are fixed there. */
export type Locks = readonly (Float64Array | undefined)[];

/** The chance of being dealt a class: six combos for a pair, four above the grid's diagonal and twelve below. */
export function chanceOfClass(hand: number): number {
  return combosOf(hand) / COMBO_COUNT;
}

function combosOf(hand: number): number {
  const [row, column] = [Math.floor(hand / RANK_COUNT), hand % RANK_COUNT];
  return row === column ? 6 : row < column ? 4 : 12;
}

/** The share of the 1,326 combos that go in. */
export function shareOf(frequencies: Float64Array): number {
  return frequencies.reduce((sum, frequency, hand) => sum + frequency * combosOf(hand), 0) / COMBO_COUNT;
}

/** The numbers of one spot, as a view. */
export function rowOf(numbers: Float64Array, spot: number): Float64Array {
  return numbers.subarray(spot * CLASS_COUNT, (spot + 1) * CLASS_COUNT);
}

export function membersOf(set: number): number[] {
  return [...Array(MAX_SEATS).keys()].filter((player) => set & (1 << player));
}

export function nodeOf(player: number, facing: number): number {
  return (1 << player) | facing;
}

export function payoffAt({ endingOf, payoffs }: Tree, ending: number, showdown: number, player: number): number {
  return payoffs[(endingOf[ending] * SHOWDOWNS + showdown) * MAX_SEATS + player];
}

/** A player who is all in by the post cannot fold, so their place among the three is kept for them. */
function choiceAt({ stacks, allInByPost }: Table, player: number, facing: number): number | undefined {
  if (allInByPost & (1 << player)) return STAYS;
  if (membersOf(facing | allInByPost).length >= MOST_ALL_IN) return FOLDS;
  return player === stacks.length - 1 && facing === 0 ? STAYS : undefined;
}

export function turnsOf(table: Table): Turns {
  const spots: Spot[] = [];
  const spotAt = new Uint8Array(NODES);
  let sets = [0];
  for (const player of table.stacks.keys()) {
    sets = sets.flatMap((facing) => {
      const choice = choiceAt(table, player, facing) ?? spots.push({ player, facing }) - 1;
      spotAt[nodeOf(player, facing)] = choice;
      const joined = facing | (1 << player);
      return choice === FOLDS ? [facing] : choice === STAYS ? [joined] : [facing, joined];
    });
    sets.sort((a, b) => membersOf(a).length - membersOf(b).length || membersOf(a)[0] - membersOf(b)[0] || a - b);
  }
  return { spots, spotAt, endings: sets };
}

function payoffsOf(table: Table, endings: readonly number[]): Float64Array {
  const { stacks, posted, deadMoney, bigBlind, valuesOf } = table;
  const atRisk = stacks.with(-1, stacks[stacks.length - 1] - deadMoney);
  const start = valuesOf(stacks);
  const payoffs = new Float64Array(endings.length * SHOWDOWNS * MAX_SEATS);
  // Prizes are slow to work out, and many showdowns leave the same stacks.
  const known = new Map<string, number[]>();
  for (const [ending, live] of endings.map(membersOf).entries()) {
    const hand = allIn(atRisk, live, posted, deadMoney);
    for (let showdown = 0; showdown < SHOWDOWNS; showdown++) {
      const high = (player: number): number => 1 + (Math.floor(showdown / 3 ** live.indexOf(player)) % 3);
      const after = stacksAfter(hand, [{ high }]);
      const gained =
        known.get(String(after)) ?? valuesOf(after).map((value, player) => (value - start[player]) / bigBlind);
      known.set(String(after), gained);
      payoffs.set(gained, (ending * SHOWDOWNS + showdown) * MAX_SEATS);
    }
  }
  return payoffs;
}

export function treeOf(table: Table, turns: Turns): Tree {
  const endingOf = new Uint8Array(NODES);
  for (const [index, ending] of turns.endings.entries()) endingOf[ending] = index;
  return { ...turns, players: table.stacks.length, endingOf, payoffs: payoffsOf(table, turns.endings) };
}
