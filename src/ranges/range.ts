// `parseRange`: what a range holds, how it meets a board, and in Omaha its pairs and suits.

import { type Card, cardsText, SUIT_COUNT } from '../cards/card.js';
import { type CardSet, choose, countRanks, ranksInSuit, setOf } from '../cards/card-set.js';
import { canDraw, DRAW_NAMES, DrawFinder, drawBit } from '../evaluator/draws.js';
import { checkDistinct, GAME_OPTIONS, type Game, gameOf, readCards } from '../evaluator/games.js';
import { MadeHandFinder, madeHandOrder } from '../evaluator/made-hands.js';
import { cached } from '../support/collections.js';
import { quote, RunoutError } from '../support/errors.js';
import { checkOptions, type OptionKinds } from '../support/options.js';
import { boardBeside } from './flop-by-ranks.js';
import { countOf, forEachHand, type Hands, isPacked, liveHands, weightOf } from './hands.js';
import { intersectionOf, onlyRemoves } from './notation/expression.js';
import { textOfBoth } from './notation/parse.js';
import {
  asksOfBoard,
  type Expression,
  emptyRange,
  expressionOf,
  filterOf,
  handsOf,
  holeCardsOf,
  remember,
} from './read.js';
import { type BoardQuestion, forEachAlike, kindsOnBoard, type PackedHands, suitKinds } from './sets/packed-hands.js';
import {
  type Pairing,
  RANGE_FORMATS,
  type Range,
  type RangeInput,
  type RangeOptions,
  type RangePart,
  type Suiting,
  type Weights,
} from './types.js';
import { namedWeights, shortestText, textFor } from './write.js';

const OPTIONS: OptionKinds<RangeOptions> = {
  ...GAME_OPTIONS,
  board: ['string', 'array'],
  dead: ['string', 'array'],
  holeCards: ['number'],
  keep: ['string', 'array', 'object'],
  as: ['string'],
};

/** What the options say, once they are checked. */
interface Setting {
  readonly game: Game;
  readonly board: readonly Card[];
  /** The board and the dead cards. */
  readonly blocked: readonly Card[];
  readonly holeCards: number;
}

/** Reads a range, less the hands that hold a board card or a dead card. */
export function parseRange(
  input: RangeInput,
  options: RangeOptions & { game: 'omaha' | 'omaha-hilo' },
): Range<Weights | null>;
export function parseRange(input: RangeInput, options?: RangeOptions): Range;
export function parseRange(input: RangeInput, options: RangeOptions = {}): Range<Weights | null> {
  checkOptions(options, OPTIONS);
  if (options.as !== undefined && !RANGE_FORMATS.includes(options.as)) {
    throw new RunoutError('BAD_OPTION', `unknown notation ${quote(options.as)}; use ${RANGE_FORMATS.join(', ')}`);
  }
  const game = gameOf(options);
  const [board, dead] = [boardBeside(game, [input, options.keep ?? 'random'], options), readCards(game, options.dead)];
  checkDistinct([
    ['the board', board],
    ['the dead cards', dead],
  ]);
  const whole = expressionOf(game, input);
  const filter = options.keep === undefined ? undefined : filterOf(game, options.keep, board);
  const holeCards = holeCardsOf(game, filter ? [whole, filter] : [whole], options);
  const setting: Setting = { game, board, blocked: [...board, ...dead], holeCards };

  const before = filter && liveHandsOf(setting, whole);
  const expression = filter ? filtered(whole, filter) : whole;
  // An Omaha range is counted, not written out, and "none of it has a wrap" is an answer.
  const mayBeEmpty = game.playsExactlyTwo && !options.as && asksOfBoard(expression) && !onlyRemoves(expression.list);
  const hands = liveHandsOf(setting, expression, mayBeEmpty);
  const weight = withoutDrift(weightOf(hands));
  const ownText = (): string => (isPacked(hands) ? expression.text.trim() : shortestText(game, hands, setting.blocked));
  const range: Range<Weights | null> = {
    text: options.as ? textFor(options.as, game, hands) : ownText(),
    combos: countOf(hands),
    weight,
    hands: null,
    warnings: [],
    ...(before && { kept: weight / withoutDrift(weightOf(before)) }),
    ...breakdownsOf(setting, hands),
  };
  remember(range, { game, holeCards, hands }, () => namedWeights(game, hands));
  return range;
}

function filtered(whole: Expression, filter: Expression): Expression {
  const text = textOfBoth(whole.text, filter.text);
  const list = [intersectionOf({ ...whole.list[0], text }, [whole.list, filter.list])];
  return { text, list, terms: [...whole.terms, ...filter.terms], holeCards: whole.holeCards, place: filter.place };
}

function liveHandsOf({ game, board, blocked, holeCards }: Setting, expression: Expression, mayBeEmpty = false): Hands {
  const named = handsOf(game, expression, board, holeCards);
  if (countOf(named) === 0) {
    if (!mayBeEmpty) throw emptyRange(expression, board);
    return named;
  }
  const hands = liveHands(named, setOf(blocked));
  if (countOf(hands) > 0) return hands;
  const cause = `each of its hands holds a board card or a dead card (${cardsText(blocked, ' ')})`;
  const remedy = 'widen it or change the cards';
  throw new RunoutError(
    'EMPTY_RANGE',
    `the range ${quote(expression.text)} is empty: ${cause}; ${remedy}`,
    expression.place,
  );
}

function breakdownsOf({ game, board, blocked, holeCards }: Setting, hands: Hands): Partial<Range> {
  const onBoard = board.length > 0 ? madeAndDraws(game, hands, board) : {};
  if (!isPacked(hands)) return onBoard;
  const share = weightOf(hands) / choose(game.deck.length - blocked.length, holeCards);
  return { ...onBoard, holeCards, share, ...pairsAndSuits(hands) };
}

const PAIRINGS: readonly Pairing[] = ['unpaired', 'one-pair', 'two-pair', 'three-pair', 'trips', 'quads'];
/** By the number of suits that are held twice or more. */
const SUITINGS: readonly Suiting[] = ['rainbow', 'single-suited', 'double-suited', 'triple-suited'];

/** Twenty-two weights of 0.6 make 13.2, not 13.199999999999996. */
function withoutDrift(sum: number): number {
  return Number(sum.toPrecision(13));
}

type Visit = (example: CardSet, combos: number, weight: number) => void;

/** Packed hands are visited once for all that the board cannot tell apart. */
function forEachGroup(hands: Hands, board: readonly Card[], question: BoardQuestion, visit: Visit): void {
  if (isPacked(hands)) {
    forEachAlike(hands, kindsOnBoard(hands.holeCards, board, question), (hand, { count }, block) => {
      visit(hand, count, count * hands.weights[block]);
    });
  } else forEachHand(hands, (hand, weight) => visit(hand, 1, weight));
}

/** Adds up hands by some trait of theirs. */
class TraitSums<Trait> {
  readonly #sums = new Map<Trait, { combos: number; weight: number }>();
  readonly #total: number;

  constructor(hands: Hands) {
    this.#total = withoutDrift(weightOf(hands));
  }

  add(trait: Trait, combos: number, weight: number): void {
    const sum = cached(this.#sums, trait, () => ({ combos: 0, weight: 0 }));
    sum.combos += combos;
    sum.weight += weight;
  }

  partWith(test: (trait: Trait) => boolean): RangePart {
    const sums = [...this.#sums].filter(([trait]) => test(trait)).map(([, sum]) => sum);
    const weight = withoutDrift(sums.reduce((total, sum) => total + sum.weight, 0));
    return {
      combos: sums.reduce((total, sum) => total + sum.combos, 0),
      weight,
      share: weight && weight / this.#total,
    };
  }

  partOf(wanted: Trait): RangePart {
    return this.partWith((trait) => trait === wanted);
  }
}

/** `hands` hold no card of the board. */
function madeAndDraws(game: Game, hands: Hands, board: readonly Card[]): Pick<Range, 'made' | 'draws'> {
  const madeFinder = new MadeHandFinder(game, board);
  const [byMade, byDraws] = [new TraitSums<string>(hands), new TraitSums<number>(hands)];
  forEachGroup(hands, board, 'made', (hand, combos, weight) => byMade.add(madeFinder.of(hand), combos, weight));
  const made = madeHandOrder(game).map((name) => ({ made: name, ...byMade.partOf(name) }));
  if (!canDraw(board)) return { made };
  const drawFinder = new DrawFinder(game, board);
  forEachGroup(hands, board, 'draws', (hand, combos, weight) => byDraws.add(drawFinder.of(hand), combos, weight));
  return {
    made,
    draws: DRAW_NAMES.map((draw) => ({ draw, ...byDraws.partWith((bits) => (bits & drawBit(draw)) > 0) })),
  };
}

function pairsAndSuits(hands: PackedHands): Pick<Range, 'pairs' | 'suits'> {
  const { holeCards, weights } = hands;
  const [byPairs, bySuits] = [new TraitSums<Pairing>(hands), new TraitSums<Suiting>(hands)];
  const suitsHeldTwice = suitKinds(holeCards, (bySuit) => bySuit.filter((held) => countRanks(held) > 1).length);
  forEachAlike(hands, suitsHeldTwice, (hand, { kind, count }, block) => {
    byPairs.add(pairingOf(hand), count, count * weights[block]);
    bySuits.add(SUITINGS[kind], count, count * weights[block]);
  });
  const isPossible = (name: Pairing | Suiting): boolean =>
    name === 'rainbow'
      ? holeCards <= SUIT_COUNT
      : holeCards === 6 || (name !== 'three-pair' && name !== 'triple-suited');
  return {
    pairs: PAIRINGS.filter(isPossible).map((pairs) => ({ pairs, ...byPairs.partOf(pairs) })),
    suits: SUITINGS.filter(isPossible).map((suits) => ({ suits, ...bySuits.partOf(suits) })),
  };
}

function pairingOf(hand: CardSet): Pairing {
  const c = ranksInSuit(hand, 0);
  const d = ranksInSuit(hand, 1);
  const h = ranksInSuit(hand, 2);
  const s = ranksInSuit(hand, 3);
  if (c & d & h & s) return 'quads';
  if ((c & d & (h | s)) | (h & s & (c | d))) return 'trips';
  return PAIRINGS[countRanks((c & d) | (h & s) | ((c | d) & (h | s)))];
}
