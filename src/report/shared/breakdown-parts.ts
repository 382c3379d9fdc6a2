// What the terminal and the page both show of a breakdown.
import { BOARD_SIZE, className, RANK_COUNT, RANK_LETTERS, SUIT_LETTERS } from '../../cards/card.js';
import type { Breakdown, EquityResult, Slice } from '../../equity/results/types.js';
import { FLOP_SIZE, gameOf } from '../../evaluator/games.js';
import { chance, grouped } from '../../support/text.js';
import { liveCombosOf, shareText } from './equity-text.js';
import type { Column } from './table.js';

export type Rows<Kind extends keyof Breakdown> = NonNullable<Breakdown[Kind]>;

export interface GridCell {
  name: string;
  /** Undefined for a hand that the player cannot hold, or a card that cannot come. */
  slice: Slice | undefined;
  /** From 0 to 1: where the cell lies on the colour scale. */
  level: number;
}

/** The swing that gets the strongest colour is at least this, so that trifles stay pale. */
const LEAST_FULL_SWING = 0.05;
/** What a sum of shares can be off by. */
const ROUNDING = 1e-13;
const EXTREME_FLOPS = 8;

/** The game's ranks from the ace down. */
export function gridRanks({ game }: EquityResult): string[] {
  return [...RANK_LETTERS.slice(gameOf({ game }).lowestRank)].reverse();
}

/** The middle of the scale is an even share of the pot. */
export function handGrid(result: EquityResult, hands: Rows<'hands'>): GridCell[][] {
  const slices = new Map(hands.map((slice) => [slice.hand, slice]));
  const ranks = gridRanks(result);
  const even = 1 / result.players.length;
  const levelOf = (equity: number): number => 0.5 + (equity - even) / (2 * (equity < even ? even : 1 - even));
  return ranks.map((_, row) =>
    ranks.map((_, column) => {
      const name = className(row * RANK_COUNT + column);
      const slice = slices.get(name);
      return { name, slice, level: levelOf(slice?.equity ?? even) };
    }),
  );
}

/** A row for each suit from the spades down. The middle of the scale is `equity`, and one end the largest swing. */
export function cardGrid(result: EquityResult, cards: Rows<'cards'>, equity: number): GridCell[][] {
  const slices = new Map(cards.map((slice) => [slice.card, slice]));
  const swing = Math.max(LEAST_FULL_SWING, ...cards.map((slice) => Math.abs(slice.equity - equity)));
  return [...SUIT_LETTERS].reverse().map((suit) =>
    gridRanks(result).map((rank) => {
      const slice = slices.get(rank + suit);
      return { name: rank + suit, slice, level: 0.5 + ((slice?.equity ?? equity) - equity) / (2 * swing) };
    }),
  );
}

/** Percentage points in four characters at most. It says 0 or 100 only when it is so. */
export function cellValue({ method }: EquityResult, equity: number): string {
  if (equity > ROUNDING && equity < 1 - ROUNDING) return Math.min(99.9, Math.max(0.1, equity * 100)).toFixed(1);
  return `${method === 'exact' ? '' : '~'}${Math.round(equity) * 100}`;
}

/** A probability, with a dash for what never comes up. */
export function frequencyText(result: EquityResult, probability: number): string {
  return probability === 0 ? '–' : shareText(result, probability);
}

/** A difference of equities, in percentage points. */
export function changeText(change: number): string {
  const points = (Math.abs(change) * 100).toFixed(1);
  return points === '0.0' ? points : `${change < 0 ? '-' : '+'}${points}`;
}

/** For a grid, whose cells have no room for their errors. Empty when exact. */
export function errorNote(slices: readonly Slice[]): string {
  const largest = slices.reduce((most, { stdError }) => Math.max(most, stdError), 0);
  return largest > 0 ? `Sampled: the largest standard error is ${chance(largest)}.` : '';
}

/** For the ends of a ranked list. Empty when exact. */
export function luckNote({ method }: EquityResult): string {
  return method === 'exact' ? '' : 'Sampled, so luck has a part in which come first and last.';
}

export function nextStreet({ board }: EquityResult): string {
  return board.length === FLOP_SIZE ? 'turn' : 'river';
}

/** Those that are ever held, the strongest first. */
export function heldCategories(categories: Rows<'categories'>): Rows<'categories'> {
  return categories.filter(({ now, probability }) => now > 0 || probability > 0).reverse();
}

/** Those that are ever held, the strongest first, each with the chance of holding it or a better one. */
export function heldMadeHands(made: Rows<'made'>): (Rows<'made'>[number] & { orBetter: number })[] {
  let orBetter = 0;
  const held = made.filter(({ probability }) => probability > 0).reverse();
  return held.map((row) => {
    orBetter += row.probability;
    return { ...row, orBetter };
  });
}

/** The title and the cells of a column of combos, which a known hand does without. Over all flops they are averages. */
export function combosColumn({ board, players, breakdown }: EquityResult): {
  titles: string[];
  cells(combos: number): string[];
} {
  if (breakdown && liveCombosOf(players[breakdown.player - 1]) === 1) return { titles: [], cells: () => [] };
  const average = (combos: number): string => (combos < 0.05 ? '<0.1' : grouped(combos, 1));
  return { titles: ['Combos'], cells: (combos) => [board.length > 0 ? grouped(combos) : average(combos)] };
}

/** The textures that can come, in a list for each family. */
export function textureFamilies(textures: Rows<'textures'>): Rows<'textures'>[] {
  const possible = textures.filter(({ probability }) => probability > 0);
  return [...new Set(possible.map(({ family }) => family))].map((name) =>
    possible.filter(({ family }) => family === name),
  );
}

/** The best flops and the worst ones, each from the most extreme on. */
export function extremeFlops(flops: Rows<'flops'>): { best: Rows<'flops'>; worst: Rows<'flops'> } {
  const ranked = flops.toSorted((a, b) => b.equity - a.equity);
  const count = Math.min(EXTREME_FLOPS, Math.ceil(ranked.length / 2));
  return { best: ranked.slice(0, count), worst: ranked.toReversed().slice(0, count) };
}

/** On the river, the hands held now are the final ones. */
export function hasCardsToCome({ board }: EquityResult): boolean {
  return board.length < BOARD_SIZE;
}

/** For a category, a draw, a made hand or a texture. */
export function labelOf(kind: string): string {
  if (kind === 'open-ended') return 'Open-ended draw';
  return kind[0].toUpperCase() + (/-(high|tone)$/.test(kind) ? kind : kind.replaceAll('-', ' ')).slice(1);
}

export function numberColumns(...titles: string[]): Column[] {
  return titles.map((title) => ({ title, align: 'right' }));
}
