// A player's range is read in two steps, because its known hands can settle how many cards the others' patterns have.
import { type Card, cardsText } from '../cards/card.js';
import { choose, setOf } from '../cards/card-set.js';
import { type CardList, isCardList, tryCards } from '../cards/parse.js';
import { FLOP_SIZE, type Game, type GameOptions, gameNamed, readCards } from '../evaluator/games.js';
import { quote, RunoutError } from '../support/errors.js';
import { countOf, type Hands, isPacked, listedIfFew, liveHands } from './hands.js';
import { ComboSets } from './holdem/sets.js';
import { isBoardWord } from './notation/board-words.js';
import { Evaluator, type Expression, onlyRemoves, termOf } from './notation/expression.js';
import { fault, firstWarnings, knownHand, loneHand, MAX_RANGE_LENGTH, wrongSize } from './notation/source.js';
import { expressionOf, readText } from './notation/text.js';
import { OmahaSets, type PackedTerm } from './omaha/sets.js';
import type { Range, RangeInput, Weights } from './types.js';

export interface WrittenRange {
  /** What to call it in results and messages. */
  readonly text: string;
  /** The size of its hands, if the game or the text settles it. */
  readonly holeCards: number | undefined;
  /** Its hands at a table: at least one. Those that hold a card of the board may still be among them. */
  handsAt(board: readonly Card[], holeCards: number): RangeHands;
}

export interface RangeHands {
  /** `random` is every hand at full weight. The arrays may be shared, and must not be written to. */
  readonly hands: Hands | 'random';
  readonly warnings: readonly string[];
}

const NO_WARNINGS: readonly string[] = [];
const FULL_WEIGHT = Float64Array.of(1);

export function readRange(game: Game, input: RangeInput): WrittenRange {
  if (typeof input === 'string') {
    if (input === 'random') return settled(input, undefined, 'random');
    const cards = input.length <= MAX_RANGE_LENGTH && loneHand(game, input);
    return cards ? knownRange(input, cards) : writtenRange(game, input);
  }
  if (isCardList(input)) {
    const cards = handOfNumbers(game, input);
    return knownRange(cardsText(cards), cards);
  }
  const remembered = recall(game, input);
  if (!remembered) return writtenRange(game, input);
  return settled(input.text, remembered.holeCards, forEngines(game, remembered.hands, remembered.holeCards));
}

function settled(text: string, holeCards: number | undefined, hands: Hands | 'random'): WrittenRange {
  return { text, holeCards, handsAt: () => ({ hands, warnings: NO_WARNINGS }) };
}

function knownRange(text: string, cards: readonly Card[]): WrittenRange {
  const hands = new Float64Array(1);
  hands[0] = setOf(cards);
  return settled(text, cards.length, { hands, weights: FULL_WEIGHT });
}

function writtenRange(game: Game, input: RangeInput): WrittenRange {
  const warnings = new Set<string>();
  if (game.playsExactlyTwo && typeof input === 'string') checkPartOfHand(game, input, warnings);
  const written = writtenOf(game, input, warnings);
  const handsAt = (board: readonly Card[], holeCards: number): RangeHands => {
    const hands = handsOf(game, written, board, holeCards);
    if (countOf(hands) === 0) throw emptyRange(written, board);
    return { hands: forEngines(game, hands, holeCards), warnings: firstWarnings(warnings) };
  };
  return { text: written.text, holeCards: written.holeCards, handsAt };
}

/** Too few cards make a pattern. But as a whole player, two are more likely a hand of Hold'em, and three a flop. */
function checkPartOfHand(game: Game, text: string, warnings: Set<string>): void {
  const cards = text.includes(',') ? undefined : tryCards(text);
  if (!cards || cards.length < 2 || cards.length > FLOP_SIZE) return;
  const pattern = cardsText(cards).padEnd(cards.length + game.holeCards[0], '*');
  if (cards.length === 2 || /\S\s+\S/.test(text)) {
    const remedy = `for every hand that holds these, write ${pattern}`;
    throw new RunoutError('BAD_HAND', `cannot read ${quote(text)}: ${wrongSize(game, cards.length)}; ${remedy}`);
  }
  warnings.add(`${quote(text)} is every hand that holds these cards, as ${pattern} is; for a flop, use --board`);
}

function forEngines(game: Game, hands: Hands, holeCards: number): Hands | 'random' {
  const isEveryHand = countOf(hands) === choose(game.deck.length, holeCards);
  return isEveryHand && hands.weights.every((weight) => weight === 1) ? 'random' : listedIfFew(hands);
}

// From any way of giving a range to its expression, and from that to its hands.

export interface Written extends Expression {
  /** What to call it in results and messages. */
  readonly text: string;
}

const NO_FILES: ReadonlyMap<string, string> = new Map();

export function isRangeInput(input: unknown): input is RangeInput {
  if (typeof input === 'string' || isCardList(input)) return true;
  if (typeof input !== 'object' || input === null || !('text' in input) || typeof input.text !== 'string') return false;
  return 'hands' in input || ('files' in input && input.files instanceof Map);
}

export function handOfNumbers(game: Game, numbers: CardList): Card[] {
  const cards = readCards(game, numbers);
  if (game.holeCards.includes(cards.length)) return cards;
  throw new RunoutError('BAD_HAND', `cannot read ${quote(cardsText(cards))}: ${wrongSize(game, cards.length)}`);
}

export function writtenOf(game: Game, input: RangeInput, warnings: Set<string>): Written {
  if (!isRangeInput(input)) {
    const kinds = 'text such as "AhKh" or "QQ+", card numbers or the result of parseRange';
    throw new RunoutError('BAD_RANGE', `a hand or range must be ${kinds}, not ${typeof input}`);
  }
  if (isCardList(input)) return writtenOf(game, cardsText(handOfNumbers(game, input)), warnings);
  const range = typeof input === 'string' ? { text: input, files: NO_FILES } : input;
  return {
    text: range.text,
    ...('files' in range ? readText(game, range, warnings) : listedIn(game, range, warnings)),
  };
}

/** A result of `parseRange` is taken at its `hands`, which a program may have changed. */
function listedIn(game: Game, range: Range<Weights | null>, warnings: Set<string>): Expression {
  const packed = recall(game, range)?.hands;
  if (packed && isPacked(packed)) {
    const term: PackedTerm = { ...termOf({ source: { text: '', warnings }, text: '', at: 0 }), packed };
    return { list: [term], terms: [term], holeCards: packed.holeCards };
  }
  const { text, hands } = range;
  if (typeof hands !== 'object' || hands === null) {
    throw new RunoutError('BAD_RANGE', `the range ${quote(text)} does not list its hands; give its text instead`);
  }
  const list = Object.entries(hands).map(([name, weight]) => {
    const term = termOf({ source: { text: name, warnings }, text: name, at: 0 }, weight);
    if (!knownHand(game, name)) throw fault(term, `it is no hand of ${game.label}; parse the range for that game`);
    if (typeof weight === 'number' && weight >= 0 && weight <= 1) return term;
    throw fault(term, `its weight must be a number from 0 to 1, not ${String(weight)}`);
  });
  return expressionOf(game, list);
}

export function asksOfBoard({ terms }: Written): boolean {
  return terms.some(({ text }) => isBoardWord(text));
}

/** Perhaps none, and in Omaha still packed. Hands that hold a card of the board may be among them. */
export function handsOf(game: Game, written: Written, board: readonly Card[], holeCards: number): Hands {
  const hands = evaluate(game, written, board, holeCards);
  return board.length > 0 && asksOfBoard(written) ? liveHands(hands, setOf(board)) : hands;
}

function evaluate(game: Game, { list, terms }: Written, board: readonly Card[], holeCards: number): Hands {
  if (game.playsExactlyTwo) {
    const sets = new OmahaSets(game, holeCards, terms);
    return sets.finish(new Evaluator(game, sets, board).handsOf(list));
  }
  const sets = new ComboSets(game, terms);
  return sets.finish(new Evaluator(game, sets, board).handsOf(list));
}

/** For a range that `handsOf` found no hand in. */
export function emptyRange(written: Written, board: readonly Card[]): RunoutError {
  const where = asksOfBoard(written) ? ` on ${cardsText(board, ' ')}` : '';
  return new RunoutError('EMPTY_RANGE', `the range ${quote(written.text)} is empty${where}; ${remedyFor(written)}`);
}

function remedyFor(written: Written): string {
  if (written.list.length === 0) return 'give a hand such as AhKh or a range such as QQ+';
  if (onlyRemoves(written.list)) return 'name the hands to remove from, as in random,!AA';
  if (asksOfBoard(written)) return 'no hand passes the filter, so widen it: runout range with --board shows what hits';
  return 'leave at least one hand in it, with a weight above 0';
}

/** The size of a hand: as the options or the game's name state it, or else as the ranges' known hands have it. */
export function holeCardsOf(
  game: Game,
  ranges: readonly { readonly text: string; readonly holeCards: number | undefined }[],
  options: GameOptions & { holeCards?: number },
): number {
  const named = options.game === undefined ? undefined : gameNamed(options.game)?.holeCards;
  let size = options.holeCards ?? named;
  if (named !== undefined && size !== named) {
    throw new RunoutError('BAD_OPTION', `${options.game} has ${named} hole cards, not ${size}; leave out --hole-cards`);
  }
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

export interface Remembered {
  readonly game: Game;
  readonly holeCards: number;
  readonly hands: Hands;
  /** Whether the result still says what it did. */
  isUnchanged(): boolean;
}

const remembered = new WeakMap<object, Remembered>();

export function recall(game: Game, range: object): Remembered | undefined {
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
