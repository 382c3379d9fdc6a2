// From the text of a range, and of the files that it names, to its expression.
import { COMBO_COUNT, cardsText, comboCards } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
import { grouped } from '../../support/text.js';
import { type Expression, type List, type Term, termOf, termsIn } from './expression.js';
import { isNumber, readWeight, warnOfDecimalComma } from './numbers.js';
import { FILE, parseList, pathOf } from './parse.js';
import {
  type Excerpt,
  fault,
  knownHand,
  loneHand,
  MAX_RANGE_LENGTH,
  partlyKnownHand,
  type Source,
  sourceOf,
} from './source.js';

/** The command line's way to give a range: it has read the files, which the library never does. */
export interface RangeWithFiles {
  readonly text: string;
  /** By path, as the text has it. */
  readonly files: ReadonlyMap<string, string>;
}

export function readText(game: Game, { text, files }: RangeWithFiles, warnings: Set<string>): Expression {
  const lists = new Map<string, List>();
  const counted = new Set<number>();
  let length = 0;
  const readFile = (place: Excerpt, path: string): List => {
    const content = place.source.file === undefined ? files.get(path) : undefined;
    if (content === undefined)
      throw fault(place, 'only a command-line argument can name a file; give the range itself');
    if (!counted.has(place.at)) length += content.length;
    counted.add(place.at);
    if (length > MAX_RANGE_LENGTH) {
      throw fault(place, `a range's files have at most ${grouped(MAX_RANGE_LENGTH)} characters in all`, 'TOO_LARGE');
    }
    const list = lists.get(path) ?? listOf(game, sourceOf(content, warnings, path), readFile);
    lists.set(path, list);
    return list;
  };
  return expressionOf(game, listOf(game, sourceOf(text, warnings), readFile));
}

export function expressionOf(game: Game, list: List): Expression {
  const terms = termsIn(list);
  return { list, terms, holeCards: game.playsExactlyTwo ? sizeOfKnownHands(game, terms) : game.holeCards[0] };
}

function listOf(game: Game, source: Source, readFile: (place: Excerpt, path: string) => List): List {
  const hand = loneHand(game, source.text);
  const text = hand ? cardsText(hand) : partlyKnownHand(source.text);
  if (text) return [termOf({ source, text, at: 0 })];
  if (isSolverTable(source.text)) return readSolverTable(source);
  warnOfDecimalComma(source);
  if (!game.playsExactlyTwo) return parseList(source, { game, isOmaha: false, readFile });
  try {
    const list = parseList(source, { game, isOmaha: false, readFile });
    if (areKnownHands(game, termsIn(list))) return list;
  } catch {
    // It is no list of known hands. If it is no pattern either, that reading says what is wrong.
  }
  return parseList(source, { game, isOmaha: true, readFile });
}

function areKnownHands(game: Game, terms: readonly Term[]): boolean {
  return terms.every(({ text }) => knownHand(game, text));
}

/** Only a range of nothing but known hands has a size of its own. Among patterns, four cards can be part of five. */
function sizeOfKnownHands(game: Game, terms: readonly Term[]): number | undefined {
  if (!areKnownHands(game, terms)) return undefined;
  const sizes = terms.map(({ text }) => knownHand(game, text)?.length);
  const odd = sizes.findIndex((size) => size !== sizes[0]);
  if (odd < 0) return sizes[0];
  throw fault(terms[odd], `it has ${sizes[odd]} cards, but the hands before it have ${sizes[0]}`, 'BAD_HAND');
}

// What solvers write in place of notation: a table with a weight for every hand.

const WEIGHT = String.raw`[01](?:[.,]\d+)?|\d(?:[.,]\d+)?e-\d+`;
/** No range starts with a number as small as a weight, and then another. */
const PIO_START = new RegExp(String.raw`^[\s[]*(?:(?:${WEIGHT})[\s,;]+){8}`, 'i');
const MONKER_START = new RegExp(
  String.raw`^\s*[2-9TJQKAcdhso()]{2,18}[ \t]*[\r\n]\s*(?:${WEIGHT})[ \t]*(?:[;\r\n]|$)`,
  'i',
);

export function isSolverTable(text: string): boolean {
  return (text.length > COMBO_COUNT && PIO_START.test(text)) || (text.includes('\n') && MONKER_START.test(text));
}

export function readSolverTable(source: Source): List {
  return PIO_START.test(source.text) ? readPioWeights(source) : readMonkerLines(source);
}

/** Tables are long, so a plain weight is read without the checks that a message needs. */
function weightAt(source: Source, at: number, text: string): number {
  const weight = Number(text);
  if (text !== '' && weight >= 0 && weight <= 1) return weight;
  return readWeight({ source, at, text }, text.replace(',', '.'), 'fraction');
}

/** PioSOLVER's order, `2d2c 2h2c 2h2d … AsAh`, is that of `comboIndex`. */
function readPioWeights(source: Source): List {
  const withDecimalCommas = [...source.text.matchAll(/[^\s;[\]]+(?<!,)/g)];
  const numbers =
    withDecimalCommas.length === COMBO_COUNT ? withDecimalCommas : [...source.text.matchAll(/[^\s,;[\]]+/g)];
  if (numbers.length !== COMBO_COUNT) {
    const cause = `it has ${numbers.length} numbers, and PioSOLVER's list of weights has ${COMBO_COUNT}`;
    throw fault({ source, text: source.text.trim(), at: 0 }, `${cause}; copy all of it`);
  }
  return numbers.flatMap(({ 0: number, index: at }, combo) => {
    const weight = weightAt(source, at, number);
    return weight > 0 ? termOf({ source, at, text: cardsText(comboCards(combo)) }, weight) : [];
  });
}

/** MonkerSolver's `.rng`: a line of hands, and then a line of `weight;EV`. */
function readMonkerLines(source: Source): List {
  const lines = /(\S+)(\s*)([^\s;]*).*/g;
  const list: List = [];
  for (let match = lines.exec(source.text); match; match = lines.exec(source.text)) {
    const { 1: text, 2: gap, 3: number, index: at } = match;
    if (!number) throw fault({ source, at, text }, 'its line of weight;EV is missing; export the range again');
    const weight = weightAt(source, at + text.length + gap.length, number);
    if (weight > 0) list.push({ source, text, at, weight, removes: false, isMonker: true });
  }
  return list;
}

/** The files that a range names, which whoever has a file system must read for it. */
export function filesNamedIn(text: string): string[] {
  const references = text.match(new RegExp(`(?<![^\\s,;&!:([{\\]])${FILE.source}`, 'gi')) ?? [];
  return [...new Set(references.filter((reference) => !isNumber(reference.slice(1))).map(pathOf))];
}
