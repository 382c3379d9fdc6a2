// What an adapter is, and those that are built in: one for each evaluator on npm, in the fastest form that its package
// offers. We depend on none of them.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { GameName } from '../../evaluator/games.js';

export interface AdapterQuery {
  game: GameName;
  players: string[];
  board?: string;
  dead?: string;
  /** Both are absent when the answer is to be exact. */
  trials?: number;
  seed?: number;
}

/** The first player's equity, or undefined to decline. */
export type AdapterEquity = number | { equity: number; stdError?: number } | undefined;

type Batch = (cards: Uint8Array, out: Uint16Array) => unknown;

/** What an adapter module exports by default. The functions are called without `this`. */
export interface Adapter<C = unknown> {
  name?: string;
  /** Turns a card into the evaluator's own form, outside the timing. Without it, cards stay text such as `Ah`. */
  card?(text: string, code: number): C;
  /** Five cards or seven; undefined to decline a size. */
  evaluate?(cards: C[]): number | undefined;
  /** Timed in place of `evaluate`. */
  evaluate7?(a: C, b: C, c: C, d: C, e: C, f: C, g: C): number;
  evaluate5?(a: C, b: C, c: C, d: C, e: C): number;
  /** Four hole cards, and a board of five. */
  evaluateOmaha?(hole: C[], board: C[]): number;
  /** Rows of seven cards, of five, and of four hole cards and a board. */
  evaluateBatch?: Batch;
  evaluateBatch5?: Batch;
  evaluateBatchOmaha?: Batch;
  /** The sum of the values of all seven-card hands. */
  sweep?(): number;
  equity?(query: AdapterQuery): AdapterEquity | Promise<AdapterEquity>;
}

interface SolvedHand {
  rank: number;
  cards: { rank: number }[];
}

function phe(require: NodeJS.Require): Adapter<number> {
  const { cardCode, evaluateCardCodes } = require('phe');
  return {
    card: ([rank, suit]) => cardCode(rank, suit),
    evaluate: evaluateCardCodes,
    evaluate5: require('phe/lib/evaluator5'),
    evaluate7: require('phe/lib/evaluator7'),
  };
}

function pokerEvaluator(require: NodeJS.Require): Adapter<number> {
  const { evalCard, evalHand } = require('poker-evaluator');
  const START = 53;
  return {
    card: (_, code) => code + 1,
    evaluate: (cards) => evalHand(cards).value,
    // The walk through its table, without the checks and the result object of evalHand.
    evaluate7: (a, b, c, d, e, f, g) =>
      evalCard(evalCard(evalCard(evalCard(evalCard(evalCard(evalCard(START + a) + b) + c) + d) + e) + f) + g),
  };
}

function pokersolver(require: NodeJS.Require): Adapter<string> {
  const { Game, Hand } = require('pokersolver');
  const game = new Game('standard');
  return {
    // It compares hands by category, then by their first five cards: here they are digits.
    evaluate(cards) {
      const solved: SolvedHand = Hand.solve(cards, game);
      let value = solved.rank;
      for (let place = 0; place < 5; place++) value = value * 16 + solved.cards[place].rank;
      return value;
    },
  };
}

const PACKAGES: Record<string, (require: NodeJS.Require) => Adapter> = {
  phe,
  'poker-evaluator': pokerEvaluator,
  pokersolver,
};

function requireFrom(folder: string): NodeJS.Require {
  return createRequire(join(folder, 'index.js'));
}

export function installedPackages(folder: string): string[] {
  return Object.keys(PACKAGES).filter((name) => {
    try {
      return Boolean(requireFrom(folder).resolve(name));
    } catch {
      return false;
    }
  });
}

export function packageAdapter(name: string, folder: string): Adapter {
  return { name, ...PACKAGES[name](requireFrom(folder)) };
}
