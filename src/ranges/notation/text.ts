// From the text of a range, and of the files that it names, to its list. Besides notation, the text can be one hand with
// spaces in it, or the table of weights that a solver exports.
import { COMBO_COUNT, cardsText } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
import { grouped } from '../../support/text.js';
import { type List, termOf } from './expression.js';
import { checkDecimalCommas, isNumber, readWeight } from './numbers.js';
import { FILE, type FileReader, parseList } from './parse.js';
import {
  checkHand,
  fault,
  isCardOrUnknown,
  loneHand,
  MAX_RANGE_LENGTH,
  type RangeText,
  sourceOf,
  wholeOf,
} from './source.js';

/** The command line's way to give a range: it has read the files, which the library never does. */
export interface RangeWithFiles {
  readonly text: string;
  /** By path, as the text has it. */
  readonly files: ReadonlyMap<string, string>;
}

export function readText(game: Game, { text, files }: RangeWithFiles, option?: string): List {
  const lists = new Map<string, List>();
  let length = 0;
  const readFile: FileReader = (reference) => {
    const path = pathOf(reference.text);
    const content = reference.source.file ? undefined : files.get(path);
    if (content === undefined) {
      throw fault(reference, 'only a command-line argument can name a file; give the range itself');
    }
    length += content.length;
    if (length > MAX_RANGE_LENGTH) {
      throw fault(
        reference,
        `a range's files have at most ${grouped(MAX_RANGE_LENGTH)} characters in all`,
        'TOO_LARGE',
      );
    }
    const list = lists.get(path) ?? listOf(game, sourceOf(content, { file: { path, reference } }), readFile);
    lists.set(path, list);
    return list;
  };
  return listOf(game, sourceOf(text, { option }), readFile);
}

function pathOf(reference: string): string {
  return reference.slice(1).replaceAll('"', '');
}

function listOf(game: Game, source: RangeText, readFile: FileReader): List {
  const { text } = source;
  const hand = loneHand(game, text);
  if (hand) {
    checkHand(game, hand, wholeOf(source));
    return [termOf({ ...wholeOf(source), text: cardsText(hand) })];
  }
  // `Ah ??` is one hand, as `Ah Kh` is.
  const words = text.includes('??') ? text.match(/[^\s,[\]]+/g) : null;
  if (words?.every(isCardOrUnknown)) return [termOf({ ...wholeOf(source), text: words.join('') })];
  if (isSolverTable(text)) return PIO_START.test(text) ? readPioWeights(source) : readMonkerLines(source);
  checkDecimalCommas(source);
  return parseList(game, source, readFile);
}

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

/** Tables are long, so a plain weight is read without the checks that a message needs. */
function weightAt(source: RangeText, at: number, text: string): number {
  const weight = Number(text);
  if (text !== '' && weight >= 0 && weight <= 1) return weight;
  return readWeight({ source, at, text }, text.replace(',', '.'), 'fraction');
}

/** PioSOLVER's order, `2d2c 2h2c 2h2d … AsAh`, is that of `comboIndex`. */
function readPioWeights(source: RangeText): List {
  const withDecimalCommas = [...source.text.matchAll(/[^\s;[\]]+(?<!,)/g)];
  const numbers =
    withDecimalCommas.length === COMBO_COUNT ? withDecimalCommas : [...source.text.matchAll(/[^\s,;[\]]+/g)];
  if (numbers.length !== COMBO_COUNT) {
    const cause = `it has ${numbers.length} numbers, and PioSOLVER's list of weights has ${COMBO_COUNT}`;
    throw fault(wholeOf(source), `${cause}; copy all of it`);
  }
  const weights = Float64Array.from(numbers, ({ 0: number, index: at }) => weightAt(source, at, number));
  return [{ ...termOf(wholeOf(source)), weights }];
}

/** MonkerSolver's `.rng`: a line of hands, and then a line of `weight;EV`. */
function readMonkerLines(source: RangeText): List {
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
