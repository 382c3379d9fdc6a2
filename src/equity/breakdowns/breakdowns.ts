// From the breakdowns that are asked for to a job that counts them, and from its tally to their rows.

import type { SuitMap } from '../../cards/card-set.js';
import {
  everyFreeHand,
  indexed,
  isRandom,
  type Job,
  jobOf,
  liveHandCount,
  type Subject,
  type Table,
} from '../../engines/core/job.js';
import { everySymmetryOf } from '../../engines/core/symmetry.js';
import { sectionsOf, type Tally } from '../../engines/core/tally.js';
import { FLOP_SIZE } from '../../evaluator/games.js';
import { RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { CellReader, handCellsOf, NO_NEXT_CELLS, nextCellsOf } from './cells.js';
import { BREAKDOWNS, type Breakdown, type BreakdownKind, KINDS, type Needs } from './kinds.js';
import { textureGroups } from './textures.js';

/** The breakdowns of one player, who is counted from 0. */
export interface Ask {
  readonly player: number;
  readonly by: readonly BreakdownKind[];
}

/** The most hands that can each have a row, or be written out for a random player. Every range of four cards fits. */
const MOST_LISTED_HANDS = 300_000;
/** The most hands that can be sorted into groups, which looks at each once, before the first showdown. */
const MOST_SORTED_HANDS = 3_000_000;

function looksAtHands({ sortings, cells }: Needs): boolean {
  return sortings !== undefined || cells === 'combo';
}

/** Why a player cannot be broken down so, if they cannot. */
export function refusalOf(kind: BreakdownKind, table: Table, player: number): RunoutError | undefined {
  const reason = KINDS[kind].refusal?.(table);
  if (reason) return new RunoutError('BAD_OPTION', reason, { option: 'by' });
  const needs = KINDS[kind].needs(table);
  const count = liveHandCount(table, player);
  const most = needs.cells === 'combo' || isRandom(table.players[player]) ? MOST_LISTED_HANDS : MOST_SORTED_HANDS;
  if (count <= most || !looksAtHands(needs)) return undefined;
  const fault = `a breakdown by ${kind} takes at most ${grouped(most)} hands, and player ${player + 1} has ${grouped(count)}`;
  return new RunoutError('TOO_LARGE', `${fault}; narrow the range, or choose another \`player\``, { option: 'by' });
}

/**
 * The job that fills the cells for all the `asks`. Only the sampler can play one with more than one. `alike` is for a
 * job that has fewer symmetries than its table.
 */
export function jobWithBreakdowns(table: Table, asks: readonly Ask[], alike?: readonly SuitMap[]): Job {
  const plain = jobOf(table);
  const needsByAsk = asks.map(({ by }) => by.map((kind) => KINDS[kind].needs(table)));
  const hasCells = (needs: readonly Needs[], ...wanted: Needs['cells'][]): boolean =>
    needs.some(({ cells }) => wanted.includes(cells));
  const symmetries = hasCells(needsByAsk.flat(), 'combo', 'next') ? (alike ?? everySymmetryOf(plain)) : undefined;
  const hasNext = symmetries && hasCells(needsByAsk.flat(), 'next');
  const next = hasNext ? nextCellsOf(plain, plain.board ? 1 : FLOP_SIZE, symmetries) : NO_NEXT_CELLS;

  const players = [...plain.players];
  const [subject, ...otherSubjects] = asks.map(({ player }, at): Subject => {
    const needs = needsByAsk[at];
    if (isRandom(players[player]) && (plain.holeCards === 2 || needs.some(looksAtHands))) {
      players[player] = everyFreeHand(plain);
    }
    const sortings = needs.flatMap((each) => each.sortings ?? []).map((make) => make());
    const hands = handCellsOf(indexed(players[player]), sortings, hasCells(needs, 'combo') ? symmetries : undefined);
    const textures = plain.board ? [] : textureGroups(plain.game, next.examples, hands.handCells);
    return {
      ...hands,
      player,
      next,
      creditsNext: hasCells(needs, 'next', 'flopped'),
      creditsCategory: hasCells(needs, 'category'),
      creditsFlopped: hasCells(needs, 'flopped'),
      groups: [...hands.groups, ...textures],
    };
  });
  return { ...plain, players, subject, otherSubjects };
}

/** One for each of the `asks` that the job was made for. */
export function breakdownsOf(table: Table, asks: readonly Ask[], job: Job, tally: Tally): Breakdown[] {
  return sectionsOf(job).map((sections, at) => {
    const cells = new CellReader(job, tally, sections);
    const rows = BREAKDOWNS.filter((kind) => asks[at].by.includes(kind)).map((kind) => KINDS[kind].rows(cells, table));
    return Object.assign({ player: asks[at].player + 1 }, ...rows);
  });
}
