// The public library, less what needs Node.

export type { CardsInput } from './cards/parse.js';
export { cardsOf as parseCards, formatCards } from './cards/parse.js';
export { equity } from './equity/equity.js';
export { equitySync } from './equity/equity-sync.js';
export { equityVector, type VectorOptions } from './equity/equity-vector.js';
export type { EquityOptions, EquityProgress } from './equity/query/options.js';
export type { Breakdown, Decision, EquityResult, PlayerEquity, PotOdds } from './equity/result-types.js';
export { type BatchOptions, evaluateBatch } from './evaluator/bulk/evaluate-batch.js';
export {
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  handValue,
  type Showdown,
  showdown,
} from './evaluator/evaluate.js';
export type { Category, GameName } from './evaluator/games.js';
export { evaluate7 } from './evaluator/seven.js';
export { type IcmOptions, type IcmResult, icm } from './money/icm.js';
export type {
  PushFoldHand,
  PushFoldOptions,
  PushFoldPlayer,
  PushFoldProgress,
  PushFoldResult,
  PushFoldSpot,
} from './push/options.js';
export { pushFold } from './push/push-fold.js';
export { parseRange } from './ranges/range.js';
export type { Range, RangeInput, RangeOptions } from './ranges/types.js';
export type { Hand } from './rules/hand.js';
export { Table } from './rules/table.js';
export type {
  Action,
  DealOptions,
  HandEvent,
  HandResult,
  LegalAction,
  SeatState,
  TableOptions,
} from './rules/types.js';
export { type ErrorCode, RunoutError } from './support/errors.js';
