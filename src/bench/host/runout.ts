import { parseCards } from '../../cards/parse.js';
import { equity } from '../../equity/equity.js';
import { equitySync } from '../../equity/equity-sync.js';
import type { EquityOptions } from '../../equity/query/options.js';
import { evaluateAllHands, evaluateBatch } from '../../evaluator/bulk/evaluate-batch.js';
import { handValue } from '../../evaluator/evaluate.js';
import { evaluate7 } from '../../evaluator/seven.js';
import { EVERY_FLOP_SPOT } from '../spots.js';
import type { Adapter, AdapterQuery } from './adapter.js';

const OMAHA = { game: 'omaha' } as const;

type Extra = Partial<EquityOptions>;
type Answer = Adapter['equity'];

function byEquity(extra: Extra): Answer {
  return async (query) =>
    (await equity({ ...query, method: query.trials ? 'monte-carlo' : 'exact', ...extra })).players[0];
}

/** As a simulation calls it: it holds its cards as numbers already. */
function byCardNumbers(): Answer {
  const converted = new WeakMap<AdapterQuery, EquityOptions>();
  return (query) => {
    let options = converted.get(query);
    if (!options) {
      options = { players: query.players.map(parseCards), board: parseCards(query.board ?? '') };
      converted.set(query, options);
    }
    return equitySync(options).players[0];
  };
}

/** What `--by flop` saves: a query for each flop. Their chances are found beforehand, untimed. */
function byEachFlop(): Answer {
  const { players } = EVERY_FLOP_SPOT;
  const flops = equitySync({ players, by: 'flop' }).breakdown?.flops ?? [];
  const equityOn = (board: string): number => equitySync({ players, board, method: 'exact' }).players[0].equity;
  return () => flops.reduce((sum, { flop, probability }) => sum + probability * equityOn(flop), 0);
}

const WAYS = { equity: byEquity, 'card-numbers': byCardNumbers, 'each-flop': byEachFlop };

/** How runout is asked for an equity. */
export type Way = keyof typeof WAYS;

export function runoutAdapter(extra: Extra, way: Way = 'equity'): Adapter<number> {
  return {
    name: 'runout',
    card: (_, code) => code,
    evaluate: (cards) => handValue(cards),
    evaluateOmaha: (hole, board) => handValue(hole, board, OMAHA),
    evaluate7,
    evaluateBatch,
    evaluateBatch5: (cards, out) => evaluateBatch(cards, out, { boardCards: 3 }),
    evaluateBatchOmaha: (cards, out) => evaluateBatch(cards, out, OMAHA),
    sweep: () => evaluateAllHands().checksum,
    equity: WAYS[way](extra),
  };
}
