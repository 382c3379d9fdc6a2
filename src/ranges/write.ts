// From hands back to names and text: the notations of other tools, and runout's own shortest form.

import {
  ACE,
  type Card,
  cardName,
  cardsText,
  className,
  comboIndex,
  RANK_COUNT,
  RANK_LETTERS,
  rankOf,
  SUIT_COUNT,
  SUIT_LETTERS,
  suitOf,
} from '../cards/card.js';
import { cardsIn } from '../cards/card-set.js';
import type { Game } from '../evaluator/games.js';
import { cached } from '../support/collections.js';
import { RunoutError } from '../support/errors.js';
import { countOf, forEachHand, type Hands, MOST_LISTED_HANDS, tooManyToList, weightsByCombo } from './hands.js';
import { type Classes, handsByClass, type TwoCards } from './holdem/terms.js';
import { decimalOf } from './notation/numbers.js';
import type { RangeFormat, Weights } from './types.js';

/** Two-card hands come in the order of the grid. Null if there are too many to name. */
export function namedWeights(game: Game, hands: Hands): Weights | null {
  if (countOf(hands) > MOST_LISTED_HANDS) return null;
  const named: Weights = {};
  if (game.playsExactlyTwo) {
    forEachHand(hands, (hand, weight) => {
      named[cardsText(cardsIn(hand))] = weight;
    });
    return named;
  }
  const weights = weightsByCombo(hands);
  for (const hand of handsByClass(game).flat()) {
    if (weights[comboIndex(...hand)] > 0) named[cardsText(hand)] = weights[comboIndex(...hand)];
  }
  return named;
}

/** Text that reads back as these hands. Omaha has no short form, so there it lists them. */
export function shortestText(game: Game, hands: Hands, blocked: readonly Card[]): string {
  return game.playsExactlyTwo ? textFor('combos', game, hands) : shortestForm(game, weightsByCombo(hands), blocked);
}

export function textFor(format: RangeFormat, game: Game, hands: Hands): string {
  if (format === 'combos') {
    const named = namedWeights(game, hands);
    if (named) return withWeightsAfter(Object.entries(named));
    throw tooManyToList(countOf(hands));
  }
  if (game.playsExactlyTwo) {
    throw new RunoutError(
      'BAD_OPTION',
      `${format} is a notation for two-card hands; in ${game.label}, use \`as\` combos`,
    );
  }
  const named = classesAndCombos(game, weightsByCombo(hands));
  return format === 'pio' ? withWeightsAfter(named) : withWeightTags(named);
}

export type NamedWeight = readonly [name: string, weight: number];

/** Other tools take no spans and no removals, so a class is named only if all its combos have one weight. */
function classesAndCombos(game: Game, weights: Float64Array): NamedWeight[] {
  const named = handsByClass(game).flatMap((hands, index): NamedWeight[] => {
    const combos = hands.map((hand): NamedWeight => [cardsText(hand), weights[comboIndex(...hand)]]);
    const isWhole = combos.length > 0 && combos.every(([, weight]) => weight === combos[0][1]);
    return isWhole ? [[className(index), combos[0][1]]] : combos;
  });
  return named.filter(([, weight]) => weight > 0);
}

/** `AA,AKs:0.5`, as PioSOLVER writes it. */
function withWeightsAfter(named: readonly NamedWeight[]): string {
  return named.map(([name, weight]) => (weight === 1 ? name : `${name}:${decimalOf(weight, 'fraction')}`)).join(',');
}

/** `AA,[50]AKs,AQs[/50]`, as GTO+ and Flopzilla write it. */
function withWeightTags(named: readonly NamedWeight[]): string {
  const weights = [...new Set(named.map(([, weight]) => weight))].sort((a, b) => b - a);
  const groups = weights.map((weight) => {
    const names = named.flatMap(([name, own]) => (own === weight ? name : [])).join(',');
    const percent = decimalOf(weight, 'percent');
    return weight === 1 ? names : `[${percent}]${names}[/${percent}]`;
  });
  return groups.join(',');
}

type WeightOf = (hand: TwoCards) => number;

/** The shortest of several ways to write the range. It needs no board to be read: with Ah `blocked`, AK is `AK,!AhXx`. */
export function shortestForm(game: Game, weights: Float64Array, blocked: readonly Card[]): string {
  const weightOf: WeightOf = ([high, low]) => weights[comboIndex(high, low)];
  const classes = handsByClass(game).filter((hands) => hands.length > 0);
  const forms = formsOf(classes, weightOf);
  const inUse = classes.filter((hands) => hands.some((hand) => weightOf(hand) > 0)).flat();
  const blockers = blocked.filter((card) => inUse.some((hand) => hand.includes(card)));
  if (blockers.length > 0) {
    const live = classes.map((hands) => hands.filter((hand) => !blockers.some((card) => hand.includes(card))));
    const removals = blockers.map((card) => `!${cardName(card)}Xx`);
    forms.push(...formsOf(live, weightOf).map((terms) => [...terms, ...removals]));
  }
  return forms.reduce((best, terms) => (lengthOf(terms) < lengthOf(best) ? terms : best)).join(',');
}

/** Up to three ways to write the hands: `AKs`, `AK,!AhKh` or `random,!72o`. Those not in `classes` do not matter. */
function formsOf(classes: Classes, weightOf: WeightOf): string[][] {
  const weights = [...new Set(classes.flat().map(weightOf))].filter((weight) => weight > 0).sort((a, b) => b - a);
  const weighted = (weight: number, terms: string[]): string[] =>
    terms.map((term) => (weight === 1 ? term : `${term}:${weight}`));
  const listing = (some: Classes): string[] => {
    const groups = groupByWeight(some, weightOf);
    return weights.flatMap((weight) => weighted(weight, groups.get(weight)?.terms() ?? []));
  };
  const gapsIn = (some: Classes): string[] =>
    (groupByWeight(some, weightOf).get(0)?.terms() ?? []).map((term) => `!${term}`);

  // A class that lacks only a few combos is named whole, and those are removed.
  const nearlyWhole = classes.filter((hands) => isNearlyWhole(hands.map(weightOf)));
  const forms = [listing(classes)];
  if (nearlyWhole.length > 0) {
    const filled = classes.map((hands) => (nearlyWhole.includes(hands) ? hands.filter(weightOf) : hands));
    forms.push([...listing(filled), ...gapsIn(nearlyWhole)]);
  }
  if (weights.length === 1) forms.push([...weighted(weights[0], ['random']), ...gapsIn(classes)]);
  return forms;
}

function isNearlyWhole(weights: readonly number[]): boolean {
  const held = weights.filter((weight) => weight > 0);
  return held.length > weights.length / 2 && held.length < weights.length && held.every((weight) => weight === held[0]);
}

function groupByWeight(classes: Classes, weightOf: WeightOf): Map<number, SameWeight> {
  const groups = new Map<number, SameWeight>();
  for (const hands of classes) {
    const isWhole = hands.every((hand) => weightOf(hand) === weightOf(hands[0]));
    for (const hand of isWhole ? hands.slice(0, 1) : hands) {
      const group = cached(groups, weightOf(hand), () => new SameWeight());
      if (isWhole) group.addClassOf(hand);
      else group.addCombo(hand);
    }
  }
  return groups;
}

/** The hands of one weight. */
class SameWeight {
  readonly #suited = emptyRows();
  readonly #offsuit = emptyRows();
  /** By 4 * the high card's suit + the low card's. */
  readonly #combos = new Map<number, Rows>();

  addClassOf([high, low]: TwoCards): void {
    (suitOf(high) === suitOf(low) ? this.#suited : this.#offsuit)[rankOf(high)] |= 1 << rankOf(low);
  }

  addCombo([high, low]: TwoCards): void {
    const suits = suitOf(high) * SUIT_COUNT + suitOf(low);
    cached(this.#combos, suits, emptyRows)[rankOf(high)] |= 1 << rankOf(low);
  }

  terms(): string[] {
    const combos = [...this.#combos].flatMap(([suits, rows]) =>
      spans(rows, [SUIT_LETTERS[Math.floor(suits / SUIT_COUNT)], SUIT_LETTERS[suits % SUIT_COUNT]]),
    );
    return [...classSpans(this.#suited, this.#offsuit), ...combos];
  }
}

// Joins hands of one weight into spans such as `QQ+`, `A5s-A2s` and `T9s-54s`.

/** For each high rank, a bit for each low rank. */
export type Rows = number[];

/** What follows the high rank and the low rank in a name: `['', 's']` for AKs, `['h', 'h']` for AhKh. */
type Suffixes = readonly [string, string];

/** `T9s-98s` is no shorter than `T9s,98s`. */
const SHORTEST_DIAGONAL = 3;

function emptyRows(): Rows {
  return new Array(RANK_COUNT).fill(0);
}

function lengthOf(terms: readonly string[]): number {
  return terms.reduce((length, term) => length + term.length + 1, 0);
}

/** `AKs,AKo` becomes `AK` where that shortens its row. Pairs go in `offsuit`. */
function classSpans(suited: Rows, offsuit: Rows): string[] {
  const both = emptyRows();
  for (let high = 0; high <= ACE; high++) {
    const pair = offsuit[high] & (1 << high);
    const [s, o] = [suited[high], offsuit[high] & ~pair];
    const length = (mask: number, suffix: string): number => lengthOf(rowSpans(high, mask, ['', suffix]));
    const merged = length(s & o, '') + length(s & ~o, 's') + length(o & ~s, 'o');
    both[high] = pair | (merged < length(s, 's') + length(o, 'o') ? s & o : 0);
  }
  const alone = (rows: Rows): Rows => rows.map((mask, high) => mask & ~both[high]);
  return [...spans(both, ['', '']), ...spans(alone(suited), ['', 's']), ...spans(alone(offsuit), ['', 'o'])];
}

/** Pairs first, then row by row from the aces. Hands with no neighbour in their row join along a diagonal. */
function spans(rows: Rows, suffixes: Suffixes): string[] {
  const pairs = rows.reduce((mask, row, rank) => mask | (row & (1 << rank)), 0);
  const terms = stretchesOf(pairs).map(([top, bottom]) =>
    spanText(nameOf(top, top, suffixes), nameOf(bottom, bottom, suffixes), top === ACE),
  );
  const left = rows.map((row, rank) => row & ~(1 << rank));
  const isLone = (high: number, low: number): boolean => low >= 0 && (((left[high] << 1) >> low) & 0b111) === 0b010;
  for (let high = ACE; high > 0; high--) {
    for (const [top, bottom] of stretchesOf(left[high])) {
      let steps = 0;
      while (isLone(high - steps, top - steps)) steps++;
      if (steps < SHORTEST_DIAGONAL) terms.push(rowSpan(high, top, bottom, suffixes));
      else {
        terms.push(`${nameOf(high, top, suffixes)}-${nameOf(high - steps + 1, top - steps + 1, suffixes)}`);
        for (let step = 0; step < steps; step++) left[high - step] &= ~(1 << (top - step));
      }
    }
  }
  return terms;
}

function rowSpans(high: number, mask: number, suffixes: Suffixes): string[] {
  return stretchesOf(mask).map(([top, bottom]) => rowSpan(high, top, bottom, suffixes));
}

function rowSpan(high: number, top: number, bottom: number, suffixes: Suffixes): string {
  return spanText(nameOf(high, top, suffixes), nameOf(high, bottom, suffixes), top === high - 1);
}

function spanText(top: string, bottom: string, reachesEnd: boolean): string {
  if (top === bottom) return top;
  return reachesEnd ? `${bottom}+` : `${top}-${bottom}`;
}

function nameOf(high: number, low: number, [afterHigh, afterLow]: Suffixes): string {
  return RANK_LETTERS[high] + afterHigh + RANK_LETTERS[low] + afterLow;
}

/** The unbroken stretches of set bits, the highest first. */
function stretchesOf(mask: number): [top: number, bottom: number][] {
  const stretches: [number, number][] = [];
  for (let rank = ACE; rank >= 0; rank--) {
    if (!(mask & (1 << rank))) continue;
    if (mask & (2 << rank)) stretches[stretches.length - 1][1] = rank;
    else stretches.push([rank, rank]);
  }
  return stretches;
}
