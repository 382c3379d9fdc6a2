// The public library.
export * from './browser.js';
export type { ReplayOptions, ScoreOptions, TotalOptions } from './history/options.js';
export type { Replay } from './history/replay.js';
export type { HandScore, PlayerScore } from './history/score/lines.js';
export { type HistoryTotals, replayHand, scoreHistories, totalHistories } from './history/score-histories.js';
export type { ActionRow, PlayerRow } from './history/totals/rows.js';
export type { ScoreProgress } from './history/totals/sheets.js';
