// The library's calls. Each loads what it needs, so that importing the library stays light.
import { warnOnce } from '../support/warn.js';
import type { HandScore } from './model/hand-score.js';
import type { ReplayOptions, ScoreOptions, TotalOptions } from './model/options.js';
import type { Replay } from './replay/replay.js';
import type { GroupTotals } from './totals/hero/groups.js';
import type { ListedHand } from './totals/hero/hand-list.js';
import type { PlayerTotals } from './totals/players/account.js';
import type { Summary } from './totals/scoring.js';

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
export async function* scoreHistories(
  paths: string | readonly string[],
  options: ScoreOptions = {},
): AsyncGenerator<HandScore, void> {
  const [{ readScoreRequest }, { Scoring }] = await loadScoring();
  const request = await readScoreRequest(paths, options);
  for (const warning of request.warnings) warnOnce(warning);
  const scoring = new Scoring(request, { lines: true, totals: false });
  for await (const { lines } of scoring.read()) for (const line of lines) yield JSON.parse(line);
}

/** Adds up the hands at `paths`, as `runout score` does. */
export async function totalHistories(
  paths: string | readonly string[],
  options: TotalOptions = {},
): Promise<HistoryTotals> {
  const [{ readTotalRequest }, { Scoring }] = await loadScoring();
  const request = await readTotalRequest(paths, options);
  const scoring = new Scoring(request, { lines: false, totals: true });
  const list: ListedHand[] = [];
  for await (const { listed } of scoring.read()) list.push(...listed);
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
export async function replayHand(path: string | readonly string[], options: ReplayOptions = {}): Promise<Replay> {
  const [{ readHandQuery }, { findHand }, { replayOf }] = await Promise.all([
    import('./request/request.js'),
    import('./replay/find-hand.js'),
    import('./replay/replay.js'),
  ]);
  return replayOf(await findHand(await readHandQuery(path, options)));
}

function loadScoring(): Promise<[typeof import('./request/request.js'), typeof import('./totals/scoring.js')]> {
  return Promise.all([import('./request/request.js'), import('./totals/scoring.js')]);
}
