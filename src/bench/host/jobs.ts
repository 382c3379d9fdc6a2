// The protocol's jobs, done through an adapter. One is undefined if the adapter cannot do it.

import { readFileSync } from 'node:fs';
import { CARD_COUNT, cardName } from '../../cards/card.js';
import { freshSeed } from '../../support/random.js';
import type { Adapter, AdapterEquity, AdapterQuery } from './adapter.js';

const OMAHA_HOLE = 4;
export const OMAHA_ROW = 9;

export interface Job {
  /** Returns or resolves to false to decline after all. */
  run(): unknown;
  result(): string;
}

function ownCards(adapter: Adapter, codes: Uint8Array): ArrayLike<unknown> {
  const deck = Array.from({ length: CARD_COUNT }, (_, code) =>
    adapter.card ? adapter.card(cardName(code), code) : cardName(code),
  );
  const areBytes = deck.every((card) => typeof card === 'number' && card === (card & 0xff));
  return areBytes ? codes.map((code) => deck[code] as number) : Array.from(codes, (code) => deck[code]);
}

function rankBySevens(evaluate7: Required<Adapter>['evaluate7'], cards: ArrayLike<unknown>, out: Float64Array): void {
  for (let hand = 0, at = 0; hand < out.length; hand++, at += 7) {
    out[hand] = evaluate7(
      cards[at],
      cards[at + 1],
      cards[at + 2],
      cards[at + 3],
      cards[at + 4],
      cards[at + 5],
      cards[at + 6],
    );
  }
}

function rankByFives(evaluate5: Required<Adapter>['evaluate5'], cards: ArrayLike<unknown>, out: Float64Array): void {
  for (let hand = 0, at = 0; hand < out.length; hand++, at += 5) {
    out[hand] = evaluate5(cards[at], cards[at + 1], cards[at + 2], cards[at + 3], cards[at + 4]);
  }
}

function rankEach<Hand>(evaluate: (hand: Hand) => number | undefined, hands: Hand[], out: Float64Array): void {
  for (let hand = 0; hand < out.length; hand++) out[hand] = evaluate(hands[hand]) as number;
}

export function singleJob(adapter: Adapter, size: number, codes: Uint8Array): Job | undefined {
  const { evaluate, evaluate5, evaluate7, evaluateOmaha } = adapter;
  const cards = ownCards(adapter, codes);
  const values = new Float64Array(codes.length / size);
  const result = (): string => values.join(' ');
  if (evaluate5 && size === 5) return { run: () => rankByFives(evaluate5, cards, values), result };
  if (evaluate7 && size === 7) return { run: () => rankBySevens(evaluate7, cards, values), result };
  const slices = (start: number, end: number): unknown[][] =>
    Array.from(values, (_, hand) => Array.prototype.slice.call(cards, hand * size + start, hand * size + end));
  if (size === OMAHA_ROW) {
    if (!evaluateOmaha) return undefined;
    const boards = slices(OMAHA_HOLE, size);
    const deals = slices(0, OMAHA_HOLE).map((hole, hand) => ({ hole, board: boards[hand] }));
    const rank = ({ hole, board }: (typeof deals)[number]): number => evaluateOmaha(hole, board);
    return { run: () => rankEach(rank, deals, values), result };
  }
  if (!evaluate) return undefined;
  const hands = slices(0, size);
  return evaluate([...hands[0]]) === undefined ? undefined : { run: () => rankEach(evaluate, hands, values), result };
}

export function batchJob(adapter: Adapter, size: number, codes: Uint8Array): Job | undefined {
  const rank = { 5: adapter.evaluateBatch5, 7: adapter.evaluateBatch, [OMAHA_ROW]: adapter.evaluateBatchOmaha }[size];
  if (!rank) return singleJob(adapter, size, codes);
  const cards = adapter.card ? ownCards(adapter, codes) : codes;
  if (!(cards instanceof Uint8Array)) throw new Error('evaluateBatch needs card() to return numbers from 0 to 255');
  const values = new Uint16Array(codes.length / size);
  return { run: () => void rank(cards, values), result: () => values.join(' ') };
}

export function sweepJob({ sweep }: Adapter): Job | undefined {
  if (!sweep) return undefined;
  let sum: number;
  return {
    run() {
      sum = sweep();
    },
    result: () => String(sum),
  };
}

export function equityJob({ equity }: Adapter, words: readonly string[], trials?: number): Job | undefined {
  if (!equity) return undefined;
  const [game, board, dead, ...players] = words.map((word) => (word === '-' ? undefined : word));
  const query = { game, board, dead, players } as AdapterQuery;
  let answer: AdapterEquity;
  return {
    async run() {
      answer = await equity(trials ? { ...query, trials, seed: freshSeed() } : query);
      return answer !== undefined;
    },
    result: () => (typeof answer === 'object' ? `${answer.equity} ${answer.stdError ?? ''}` : String(answer)),
  };
}

/** The most memory that this process has had resident, in bytes. */
export function peakMemory(): number {
  // On Linux, maxRSS starts from the size of the parent process.
  const status = process.platform === 'linux' ? readFileSync('/proc/self/status', 'utf8') : '';
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}
