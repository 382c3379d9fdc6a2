// Push or fold: each player in turn goes all in or folds, and we look for ranges that nobody gains by leaving.
//
// Take two players with 10 big blinds. The big blind holds K5o and faces a push. Folding loses 1. Calling wins or loses
// 10, and against a small blind who pushes every hand it wins 53.3%, which makes +0.66. So the gain of going in is 1.66,
// and K5o calls. Once the big blind calls so widely, 32o gains by folding the small blind; against the stronger range
// that is left, K5o gains less; and so on, until every class in every spot does what its gain says.
//
// table.ts and spots.ts read the options, and tree.ts applies the rules. heads-up.ts works the gains out exactly, and
// sampled.ts estimates them for more players, from the deals of deals.ts.
import { className } from '../cards/card.js';
import { loadPreflopTable } from '../engines/preflop/preflop.js';
import { throwIfAborted } from '../pool/task.js';
import { freshSeed } from '../support/random.js';
import { solveHeadsUp } from './heads-up.js';
import type { PushFoldOptions, PushFoldResult, PushFoldSpot } from './options.js';
import { solveSampled } from './sampled.js';
import { locksOf, rangeText, spotName } from './spots.js';
import { type Table, tableOf } from './table.js';
import { type Locks, membersOf, rowOf, type Solution, shareOf, type Tree, treeOf, turnsOf } from './tree.js';

/** In big blinds. */
const TARGETS = { exact: 0.00001, 'monte-carlo': 0.002 };

function spotsOf(table: Table, tree: Tree, locks: Locks, solution: Solution): PushFoldSpot[] {
  const amountOf = (bigBlinds: number): number | null => (Number.isNaN(bigBlinds) ? null : bigBlinds * table.bigBlind);
  return tree.spots.map((spot, at) => {
    const [frequencies, gains, errors] = [solution.strategy, solution.gains, solution.gainErrors].map((all) =>
      rowOf(all, at),
    );
    return {
      spot: spotName(table, spot),
      player: spot.player + 1,
      facing: membersOf(spot.facing).map((player) => player + 1),
      locked: locks[at] !== undefined,
      probability: solution.probabilities[at],
      share: shareOf(frequencies),
      text: rangeText(frequencies),
      hands: Array.from(frequencies, (frequency, hand) => ({
        hand: className(hand),
        frequency,
        gain: amountOf(gains[hand]),
        stdError: amountOf(errors[hand]),
      })),
    };
  });
}

/**
 * With no other table, what one player wins another loses. Sampled values miss a sum of 0 by a little, so each is moved
 * in proportion to its variance.
 */
function balanced({ values, valueErrors }: Solution): Float64Array {
  const excess = values.reduce((sum, value) => sum + value, 0);
  const variance = valueErrors.reduce((sum, error) => sum + error ** 2, 0);
  return values.map((value, player) => value - (variance && (excess * valueErrors[player] ** 2) / variance));
}

function warningsOf({ exploitability }: Solution, target: number, isInterrupted: boolean): string[] {
  if (isInterrupted) return ['interrupted, so the ranges and their figures are rough'];
  if (exploitability <= target) return [];
  return [`stopped short: the exploitability is ${exploitability.toPrecision(2)} big blinds, and the target ${target}`];
}

/** What to push and what to call, for two to nine players of Hold'em, in chips or in prizes. */
export async function pushFold(options: PushFoldOptions): Promise<PushFoldResult> {
  const table = tableOf(options);
  const method = table.stacks.length === 2 ? 'exact' : 'monte-carlo';
  const {
    target = TARGETS[method],
    seed: asked = 1,
    blinds,
    payouts,
    others = [],
    threads,
    signal,
    onProgress,
  } = options;
  const seed = asked === 'random' ? freshSeed() : asked;
  const hasOthers = others.length > 0;
  const turns = turnsOf(table);
  const locks = locksOf(table, turns, options.lock);
  const tree = treeOf(table, turns);
  if (method === 'exact') await loadPreflopTable();
  throwIfAborted(signal);
  const solution =
    method === 'exact'
      ? solveHeadsUp(tree, locks, target)
      : await solveSampled(tree, locks, target, seed, { threads, signal, onProgress });

  const { bigBlind } = table;
  const gained = hasOthers ? solution.values : balanced(solution);
  const warnings = warningsOf(solution, target, signal?.aborted ?? false);
  return {
    method,
    complete: warnings.length === 0,
    deals: solution.deals,
    seed: method === 'exact' ? null : seed,
    unit: payouts ? 'prizes' : blinds === undefined ? 'big blinds' : 'chips',
    bigBlind,
    exploitability: solution.exploitability * bigBlind,
    target: target * bigBlind,
    players: table.valuesOf(table.stacks).map((start, player) => ({
      position: table.positions[player],
      stack: table.stacks[player],
      value: start + gained[player] * bigBlind,
      stdError: solution.valueErrors[player] * bigBlind,
    })),
    spots: spotsOf(table, tree, locks, solution),
    warnings,
  };
}
