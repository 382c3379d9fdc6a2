// The library's calls. Each loads what it needs, so that importing the library stays light.
import { warnOnce } from '../support/errors.js';
import type { ReplayOptions, RowOptions, ScoreOptions, TotalOptions } from './options.js';
import type { Replay } from './replay.js';
import type { HandScore } from './score/lines.js';
import type { PlayerTotals } from './totals/accounts.js';
import type { GroupTotals } from './totals/groups.js';
import type { ListedHand } from './totals/hand-list.js';
import type { ActionRow, PlayerRow } from './totals/rows.js';
import type { LineOrRow, Summary } from './totals/scoring.js';

type Paths = string | readonly string[];

/** The JSON of `runout score`. */
export interface HistoryTotals extends Summary {
  players: PlayerTotals[];
  /** With `by`. */
  groups?: GroupTotals[];
  /** With `list`. */
  list?: ListedHand[];
}

/**
 * Scores every hand in the files, folders, zips and gzips at `paths`, in input order.
 * A bad hand or file is yielded with its reason; only a bad option or a path that does not exist throws.
 */
export function scoreHistories(
  paths: Paths,
  options: ScoreOptions & { rows: 'players' },
): AsyncGenerator<PlayerRow, void>;
export function scoreHistories(
  paths: Paths,
  options: ScoreOptions & { rows: 'actions' },
): AsyncGenerator<ActionRow, void>;
export function scoreHistories(paths: Paths, options?: ScoreOptions): AsyncGenerator<HandScore, void>;
export async function* scoreHistories(paths: Paths, options: RowOptions = {}): AsyncGenerator<LineOrRow, void> {
  const [{ readRowRequest }, { Scoring }] = await loadScoring();
  const request = await readRowRequest(paths, options);
  const scoring = new Scoring(request);
  for await (const { records } of scoring.read()) yield* records;
  // Lines tell of a rejected hand themselves. Rows have no place for one.
  const { hands, warnings } = options.rows ? scoring.summary() : { hands: undefined, warnings: [] };
  const missing = hands?.rejected ? `the rows lack ${hands.rejected} of the hands, which were rejected` : undefined;
  for (const warning of [missing, ...warnings, request.source.cache?.fault]) if (warning) warnOnce(warning);
}

/** Adds up the hands at `paths`, as `runout score` does. */
export async function totalHistories(paths: Paths, options: TotalOptions = {}): Promise<HistoryTotals> {
  const [{ readTotalRequest }, { Scoring }] = await loadScoring();
  const request = await readTotalRequest(paths, options);
  const scoring = new Scoring(request);
  const list: ListedHand[] = [];
  for await (const { listed } of scoring.read()) for (const hand of listed) list.push(hand);
  if (request.source.cache?.fault) warnOnce(request.source.cache.fault);
  const { hands, players, groups, ...rest } = scoring.summary();
  return {
    ...(request.list && { list }),
    hands,
    players: [...players],
    ...(groups && { groups: [...groups] }),
    ...rest,
  };
}

/** One hand street by street, as `runout replay` shows it. `path` may end in the hand's line, as in `hands.txt:38`. */
export async function replayHand(path: Paths, options: ReplayOptions = {}): Promise<Replay> {
  const [{ findHand }, { replayOf }] = await Promise.all([import('./find-hand.js'), import('./replay.js')]);
  return replayOf(await findHand(path, options), [options.hero ?? []].flat());
}

function loadScoring(): Promise<[typeof import('./request.js'), typeof import('./totals/scoring.js')]> {
  return Promise.all([import('./request.js'), import('./totals/scoring.js')]);
}
