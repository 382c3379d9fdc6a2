// The public library.
export * from './browser.js';
export { scoreHistories } from './history/score-histories.js';
export type { HandScore, PlayerScore, ScoreOptions, ScoreProgress } from './history/types.js';
