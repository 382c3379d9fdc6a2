// The distinct five-card hands of a game, in order.
import { ACE, RANK_COUNT, SUIT_COUNT } from '../../src/cards/card.js';
import {
  CATEGORY_ORDERS,
  type Category,
  type GameOptions,
  gameOf,
  type RankingName,
} from '../../src/evaluator/games.js';

export interface Rules {
  ranking: RankingName;
  lowestRank: number;
  /** From the weakest. */
  order: readonly Category[];
  /** The published number of distinct five-card hands. */
  classCount: number;
}

function rulesOf(options: GameOptions, classCount: number): Rules {
  const { ranking, lowestRank } = gameOf(options);
  return { ranking, lowestRank, order: CATEGORY_ORDERS[ranking], classCount };
}

export const RULES: readonly Rules[] = [
  rulesOf({ game: 'holdem' }, 7462),
  rulesOf({ game: 'shortdeck' }, 1404),
  rulesOf({ game: 'shortdeck', tripsBeatStraight: true }, 1404),
];

/** The five-card hands that tie with each other. */
export interface HandClass {
  category: Category;
  /** From the most significant. */
  ranks: number[];
  suited: boolean;
}

/** Every way to hold `size` cards, suits apart, each from its highest rank down. */
export function rankSets(size: number, lowestRank: number, highest = RANK_COUNT - 1): number[][] {
  if (size === 0) return [[]];
  if (highest < lowestRank) return [];
  const copies = Array.from({ length: Math.min(size, SUIT_COUNT) + 1 }, (_, count) => Array(count).fill(highest));
  return copies.flatMap((head) =>
    rankSets(size - head.length, lowestRank, highest - 1).map((rest) => [...head, ...rest]),
  );
}

const PAIRED_CATEGORIES: Record<string, Category> = {
  '22111': 'pair',
  '22221': 'two-pair',
  '33311': 'three-of-a-kind',
  '33322': 'full-house',
  '44441': 'four-of-a-kind',
};

function classesOf(set: number[], lowestRank: number): HandClass[] {
  const copies = (rank: number): number => set.filter((other) => other === rank).length;
  const ranks = set.toSorted((a, b) => copies(b) - copies(a) || b - a);
  const paired = PAIRED_CATEGORIES[ranks.map(copies).join('')];
  if (paired) return [{ category: paired, ranks, suited: false }];

  const aceIsLow = ranks[0] === ACE && ranks[1] === lowestRank + 3;
  if (aceIsLow) ranks.push(...ranks.splice(0, 1));
  const straight = aceIsLow || ranks[0] - ranks[4] === 4;
  const straightFlush = ranks[0] === ACE ? 'royal-flush' : 'straight-flush';
  return [
    { category: straight ? 'straight' : 'high-card', ranks, suited: false },
    { category: straight ? straightFlush : 'flush', ranks, suited: true },
  ];
}

export function hexDigits(digits: readonly number[]): number {
  return digits.reduce((number, digit) => number * 16 + digit, 0);
}

/** From the weakest: a class's value is its index plus one. */
export function handClasses({ lowestRank, order }: Rules): HandClass[] {
  const strength = ({ category, ranks }: HandClass): number => hexDigits([order.indexOf(category), ...ranks]);
  return rankSets(5, lowestRank)
    .flatMap((set) => classesOf(set, lowestRank))
    .sort((a, b) => strength(a) - strength(b));
}
