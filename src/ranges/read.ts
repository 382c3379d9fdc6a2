// From any way of giving a range to its hands: text, a list of cards, 1,326 weights, or a result of `parseRange`.
// It is read in two steps, because one player's known hands can settle how many cards another's patterns have.
import { type Card, COMBO_COUNT, cardsText, comboCards } from '../cards/card.js';
import { choose, setOf } from '../cards/card-set.js';
import { type CardsInput, isCardList, repeatedCard, tryCards } from '../cards/parse.js';
import { FLOP_SIZE, type Game, type GameOptions, readCards, statedHoleCards } from '../evaluator/games.js';
import { type ErrorPlace, placed, quote, RunoutError } from '../support/errors.js';
import { grouped } from '../support/text.js';
import { countOf, type Hands, isPacked, listedCombos, listedIfFew, listedWeights, liveHands } from './hands.js';
import { holdemTermReader } from './holdem/terms.js';
import { isBoardWord } from './notation/board-words.js';
import { type List, onlyRemoves, RangeBuilder, type Term, termOf, termsIn } from './notation/expression.js';
import { LARGEST_ROUNDED_ONE } from './notation/numbers.js';
import { areKnownHands, checkNoShare } from './notation/parse.js';
import { fault, knownHand, loneHand, MAX_RANGE_LENGTH, sourceOf, wholeOf, wrongSize } from './notation/source.js';
import { readText } from './notation/text.js';
import { omahaTermReader } from './omaha/terms.js';
import { packSet } from './sets/hand-set.js';
import type { Range, RangeInput, Weights } from './types.js';

interface Named {
  /** What to call the range in results and messages. */
  readonly text: string;
  /** The size of its hands, if the game or the text settles it. */
  readonly holeCards: number | undefined;
}

export interface WrittenRange extends Named {
  /**
   * Its hands at a table: at least one. Those that hold a card of the board may still be among them. `random` is every
   * hand at full weight. The arrays may be shared, and must not be written to.
   */
  handsAt(board: readonly Card[], holeCards: number): Hands | 'random';
}

/** A range that is parsed, but not yet worked out: `AA` and `top-pair` wait for the size of a hand and the board. */
export interface Expression extends Named {
  readonly list: List;
  readonly terms: readonly Term[];
  /** Of a fault in the range as a whole. */
  readonly place: ErrorPlace;
}

const FULL_WEIGHT = Float64Array.of(1);
const NO_FILES: ReadonlyMap<string, string> = new Map();
/** For hands that no text names. */
const NAMELESS: Term = { source: { typed: '', text: '' }, text: '', at: 0, weight: 1, removes: false };
const WEIGHTS_NAME = '1,326 weights';
/** A longer list is taken for weights. */
const LONGEST_CARD_LIST = 7;

export function isRangeInput(input: unknown): input is RangeInput {
  if (typeof input === 'string' || isCardList(input)) return true;
  if (typeof input !== 'object' || input === null || !('text' in input) || typeof input.text !== 'string') return false;
  return 'hands' in input || ('files' in input && input.files instanceof Map);
}

export function isWeightList(input: unknown): boolean {
  return isCardList(input) && input.length > LONGEST_CARD_LIST;
}

/** A player's range. Programs call this in inner loops, so `random`, `AhKh` and lists skip the parser. */
export function readRange(game: Game, input: RangeInput): WrittenRange {
  if (typeof input === 'string') {
    if (input === 'random') return settled(input, undefined, 'random');
    const cards = input.length <= MAX_RANGE_LENGTH && loneHand(game, input);
    if (cards && repeatedCard(cards) === undefined && Math.min(...cards) >= game.deck[0]) return known(input, cards);
    if (game.playsExactlyTwo) checkPartOfHand(game, input);
  } else if (isCardList(input)) {
    if (isWeightList(input))
      return settled(WEIGHTS_NAME, 2, forEngines(game, listedWeights(weightsOf(game, input)), 2));
    const cards = handOfList(game, input);
    return known(cardsText(cards), cards);
  } else {
    const found = recall(game, input);
    if (found) return settled(input.text, found.holeCards, forEngines(game, found.hands, found.holeCards));
  }
  return writtenRange(game, expressionOf(game, input));
}

function settled(text: string, holeCards: number | undefined, hands: Hands | 'random'): WrittenRange {
  return { text, holeCards, handsAt: () => hands };
}

function known(text: string, cards: readonly Card[]): WrittenRange {
  const hands = new Float64Array(1);
  hands[0] = setOf(cards);
  return settled(text, cards.length, { hands, weights: FULL_WEIGHT });
}

function writtenRange(game: Game, expression: Expression): WrittenRange {
  const handsAt = (board: readonly Card[], holeCards: number): Hands | 'random' => {
    const hands = handsOf(game, expression, board, holeCards);
    if (countOf(hands) === 0) throw emptyRange(expression, board);
    return forEngines(game, hands, holeCards);
  };
  return { text: expression.text, holeCards: expression.holeCards, handsAt };
}

function forEngines(game: Game, hands: Hands, holeCards: number): Hands | 'random' {
  const isEveryHand = countOf(hands) === choose(game.deck.length, holeCards);
  return isEveryHand && hands.weights.every((weight) => weight === 1) ? 'random' : listedIfFew(hands);
}

/** In Omaha `AhKh` is every hand with those cards. As a player, it is more likely Hold'em, and `Qh7h2c` a flop. */
function checkPartOfHand(game: Game, text: string): void {
  const cards = text.includes(',') ? undefined : tryCards(text);
  if (!cards || cards.length < 2 || cards.length > FLOP_SIZE) return;
  const pattern = cardsText(cards).padEnd(cards.length + game.holeCards[0], '*');
  const asFlop = cards.length === FLOP_SIZE ? ', and for a flop, use `board`' : '';
  const remedy = `for every hand that holds these, write ${pattern}${asFlop}`;
  throw fault(wholeOf(sourceOf(text)), `${wrongSize(game, cards.length)}; ${remedy}`, 'BAD_HAND');
}

function handOfList(game: Game, list: CardsInput): Card[] {
  const cards = readCards(game, list);
  if (game.holeCards.includes(cards.length)) return cards;
  throw new RunoutError('BAD_HAND', `cannot read ${quote(cardsText(cards))}: ${wrongSize(game, cards.length)}`);
}

/** A checked copy of a weight for each combo, in PioSOLVER's order. */
function weightsOf(game: Game, list: ArrayLike<unknown>): Float64Array {
  if (game.playsExactlyTwo || list.length !== COMBO_COUNT) {
    const cause = `a list of weights has ${grouped(COMBO_COUNT)}, one for each hand of two cards`;
    const found = game.playsExactlyTwo ? `so it is no range of ${game.label}` : `but this has ${grouped(list.length)}`;
    throw new RunoutError('BAD_RANGE', `${cause}, ${found}`);
  }
  const weights = new Float64Array(COMBO_COUNT);
  let isEmpty = true;
  for (let row = 0; row < COMBO_COUNT; row++) {
    const weight = list[row];
    if (weight === 0) continue;
    if (typeof weight !== 'number' || !(weight > 0 && weight <= LARGEST_ROUNDED_ONE)) {
      throw badWeight(
        row,
        `is ${typeof weight === 'number' ? weight : `of type ${typeof weight}`}; give a number from 0 to 1`,
      );
    }
    if (game.lowestRank > 0 && comboCards(row)[1] < game.deck[0])
      throw badWeight(row, `is not in ${game.label}; give it 0`);
    weights[row] = Math.min(weight, 1);
    isEmpty = false;
  }
  if (isEmpty) throw new RunoutError('EMPTY_RANGE', 'the range is empty, as all its weights are 0; give a hand more');
  return weights;
}

function badWeight(row: number, cause: string): RunoutError {
  return new RunoutError('BAD_RANGE', `row ${row} of the weights, ${cardsText(comboCards(row))}, ${cause}`);
}

/** An error names `option`, if the range is one. */
export function expressionOf(game: Game, input: RangeInput, option?: string): Expression {
  if (!isRangeInput(input)) {
    const kinds = 'text such as "AhKh" or "QQ+", a list of cards or of weights, or the result of parseRange';
    throw new RunoutError('BAD_RANGE', `a hand or range must be ${kinds}, not ${typeof input}`);
  }
  const named = option ? { option } : {};
  const standingFor = (term: Term, text: string, holeCards: number): Expression => {
    return { text, holeCards, list: [term], terms: [term], place: named };
  };
  if (isCardList(input)) {
    if (!isWeightList(input)) return expressionOf(game, cardsText(handOfList(game, input)), option);
    return standingFor({ ...NAMELESS, weights: weightsOf(game, input) }, WEIGHTS_NAME, 2);
  }
  const range = typeof input === 'string' ? { text: input, files: NO_FILES } : input;
  const { text } = range;
  const packed = recall(game, range)?.hands;
  if (packed && isPacked(packed)) return standingFor({ ...NAMELESS, packed }, text, packed.holeCards);
  const list = 'files' in range ? readText(game, range, option) : listOfResult(game, range);
  const terms = termsIn(list);
  // Weights that came as text have yet to be held against the game.
  for (const { weights } of terms) if (weights) weightsOf(game, weights);
  const holeCards = game.playsExactlyTwo ? sizeOfKnownHands(game, terms) : game.holeCards[0];
  return { text, holeCards, list, terms, place: { ...named, start: 0, end: text.length } };
}

/** A result of `parseRange` is taken at its `hands`, which a program may have changed. */
function listOfResult(game: Game, { text, hands }: Range<Weights | null>): List {
  if (typeof hands !== 'object' || hands === null) {
    throw new RunoutError('BAD_RANGE', `the range ${quote(text)} does not list its hands; give its text instead`);
  }
  return Object.entries(hands).map(([name, weight]) => {
    const refusal = (cause: string): RunoutError =>
      new RunoutError('BAD_RANGE', `cannot read ${quote(name)}: ${cause}`);
    if (!knownHand(game, name)) throw refusal(`it is no hand of ${game.label}; parse the range for that game`);
    if (typeof weight === 'number' && weight >= 0 && weight <= 1) return termOf(wholeOf(sourceOf(name)), weight);
    throw refusal(`its weight must be a number from 0 to 1, not ${String(weight)}`);
  });
}

/** Only a range of nothing but known hands has a size of its own. Among patterns, four cards can be part of five. */
function sizeOfKnownHands(game: Game, terms: Term[]): number | undefined {
  if (!areKnownHands(game, terms)) return undefined;
  const sizes = terms.map(({ text }) => knownHand(game, text)?.length);
  const odd = sizes.findIndex((size) => size !== sizes[0]);
  if (odd < 0) return sizes[0];
  throw fault(terms[odd], `it has ${sizes[odd]} cards, but the hands before it have ${sizes[0]}`, 'BAD_HAND');
}

/** The option `keep`. */
export function filterOf(game: Game, keep: RangeInput, board: readonly Card[]): Expression {
  try {
    const filter = expressionOf(game, keep, 'keep');
    if (board.length > 0) checkNoShare(filter.list, 'on a board, give `keep` words such as top-pair+');
    return filter;
  } catch (error) {
    throw placed(error, { option: 'keep' });
  }
}

export function asksOfBoard({ terms }: Expression): boolean {
  return terms.some(({ text }) => isBoardWord(text));
}

/** Perhaps none, and in Omaha still packed. Hands that hold a card of the board may be among them. */
export function handsOf(game: Game, expression: Expression, board: readonly Card[], holeCards: number): Hands {
  const { list, terms } = expression;
  if (list.length === 1 && terms[0] === list[0] && terms[0].weights) return listedWeights(terms[0].weights);
  const readTerm = holeCards === 2 ? holdemTermReader(game, terms) : omahaTermReader(game, holeCards, terms);
  const set = new RangeBuilder(game, holeCards, readTerm, board).handsOf(list);
  const hands = holeCards === 2 ? listedCombos(set) : packSet(holeCards, set);
  return board.length > 0 && asksOfBoard(expression) ? liveHands(hands, setOf(board)) : hands;
}

/** For a range that `handsOf` found no hand in. */
export function emptyRange(expression: Expression, board: readonly Card[]): RunoutError {
  const { text } = expression;
  const where = asksOfBoard(expression) ? ` on ${cardsText(board, ' ')}` : '';
  const message = `the range ${quote(text)} is empty${where}; ${remedyFor(expression)}`;
  return new RunoutError('EMPTY_RANGE', message, expression.place);
}

function remedyFor(expression: Expression): string {
  if (expression.list.length === 0) return 'give a hand such as AhKh or a range such as QQ+';
  if (onlyRemoves(expression.list)) return 'name the hands to remove from, as in random,!AA';
  if (asksOfBoard(expression)) return 'no hand passes the filter, so widen it';
  return 'leave at least one hand in it, with a weight above 0';
}

/** The size of a hand: as the options or the game's name state it, or else as the ranges' known hands have it. */
export function holeCardsOf(
  game: Game,
  ranges: readonly Named[],
  options: GameOptions & { holeCards?: number },
): number {
  let size = statedHoleCards(options);
  if (size !== undefined && !game.holeCards.includes(size)) {
    throw new RunoutError('BAD_OPTION', `${game.label} has ${game.holeCards.join(' or ')} hole cards, not ${size}`);
  }
  for (const { text, holeCards } of ranges) {
    size ??= holeCards;
    if (holeCards === undefined || holeCards === size) continue;
    const fault = `${quote(text)} has ${holeCards} hole cards, but this table plays with ${size}`;
    throw new RunoutError('BAD_HAND', `${fault}; give every player as many`);
  }
  return size ?? game.holeCards[0];
}

// The hands behind each result of `parseRange`, so that a program which passes one back has it read no second time.

interface Remembered {
  readonly game: Game;
  readonly holeCards: number;
  readonly hands: Hands;
  /** Whether the result still says what it did. */
  isUnchanged(): boolean;
}

const remembered = new WeakMap<object, Remembered>();

function recall(game: Game, range: object): Remembered | undefined {
  const found = remembered.get(range);
  const fits = found?.game.lowestRank === game.lowestRank && found.game.playsExactlyTwo === game.playsExactlyTwo;
  return fits && countOf(found.hands) > 0 && found.isUnchanged() ? found : undefined;
}

/**
 * Gives `range` its `hands`, and remembers it. Naming a quarter of a million Omaha hands takes far longer than finding
 * them, so there `name` waits until they are asked for.
 */
export function remember(
  range: Range<Weights | null>,
  what: Omit<Remembered, 'isUnchanged'>,
  name: () => Weights | null,
): void {
  let isUnchanged = (): boolean => true;
  const settle = (value: Weights | null): Weights | null => {
    Reflect.defineProperty(range, 'hands', { value, writable: true });
    return value;
  };
  const get = (): Weights | null => {
    const weights = name();
    const matches = matcherOf(weights);
    isUnchanged = () => range.hands === weights && matches();
    return settle(weights);
  };
  const set = (weights: Weights | null): void => {
    isUnchanged = () => false;
    settle(weights);
  };
  if (what.game.playsExactlyTwo) Object.defineProperty(range, 'hands', { get, set });
  else get();
  remembered.set(range, { ...what, isUnchanged: () => isUnchanged() });
}

/** Says whether `weights` still has the entries that it has now. */
function matcherOf(weights: Weights | null): () => boolean {
  const names = Object.keys(weights ?? {});
  const values = Object.values(weights ?? {});
  return () => {
    let index = 0;
    for (const name in weights) if (name !== names[index] || weights[name] !== values[index++]) return false;
    return index === names.length;
  };
}
