// Another build of runout, through its public library alone. BASELINE names its folder.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Adapter } from '../../src/bench/host/adapter.js';

const entry = pathToFileURL(join(process.env.BASELINE as string, 'dist', 'index.js'));
const { equity, evaluate7, evaluateBatch, handValue }: typeof import('../../src/index.js') = await import(entry.href);
const OMAHA = { game: 'omaha' } as const;

export default {
  card: (_, code) => code,
  evaluate: (cards) => handValue(cards),
  evaluateOmaha: (hole, board) => handValue(hole, board, OMAHA),
  evaluate7,
  evaluateBatch,
  equity: async (query) =>
    (await equity({ ...query, method: query.trials ? 'monte-carlo' : 'exact', threads: 1 })).players[0],
} satisfies Adapter<number>;
