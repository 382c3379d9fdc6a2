import { type Card, cardsText } from '../cards/card.js';
import { choose, setOf } from '../cards/card-set.js';
import { checkDistinct, GAME_OPTIONS, type Game, gameOf, readBoard, readCards } from '../evaluator/games.js';
import { quote, RunoutError } from '../support/errors.js';
import { checkOptions, type OptionKinds } from '../support/options.js';
import { countOf, type Hands, isPacked, liveHands, weightOf } from './hands.js';
import { holeCardsOf } from './hole-cards.js';
import { textOfBoth } from './notation/chain.js';
import { intersectionOf, onlyRemoves } from './notation/expression.js';
import { firstWarnings } from './notation/source.js';
import { omahaParts, partsOnBoard, withoutDrift } from './parts.js';
import { remember } from './remembered.js';
import { asksOfBoard, emptyRange, handsOf, type Written, writtenOf } from './resolve.js';
import { RANGE_FORMATS, type Range, type RangeInput, type RangeOptions, type Weights } from './types.js';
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
interface Spot {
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
  const [board, dead] = [readBoard(game, options.board), readCards(game, options.dead)];
  checkDistinct([
    ['the board', board],
    ['the dead cards', dead],
  ]);
  const warnings = new Set<string>();
  const whole = writtenOf(game, input, warnings);
  const filter = options.keep === undefined ? undefined : writtenOf(game, options.keep, warnings);
  const holeCards = holeCardsOf(game, filter ? [whole, filter] : [whole], options);
  const spot: Spot = { game, board, blocked: [...board, ...dead], holeCards };

  const before = filter && liveHandsOf(spot, whole);
  const written = filter ? filtered(whole, filter) : whole;
  // An Omaha range is counted, not written out, and "none of it has a wrap" is an answer.
  const mayBeEmpty = game.playsExactlyTwo && !options.as && asksOfBoard(written) && !onlyRemoves(written.list);
  const hands = liveHandsOf(spot, written, mayBeEmpty ? warnings : undefined);
  const weight = withoutDrift(weightOf(hands));
  const range: Range<Weights | null> = {
    text: options.as ? textFor(options.as, game, hands) : ownText(spot, written, hands),
    combos: countOf(hands),
    weight,
    hands: null,
    warnings: [...firstWarnings(warnings)],
    ...(before && { kept: weight / withoutDrift(weightOf(before)) }),
    ...partsOf(spot, hands),
  };
  remember(range, { game, holeCards, hands }, () => namedWeights(game, hands));
  return range;
}

function filtered(whole: Written, filter: Written): Written {
  const text = textOfBoth(whole.text, filter.text);
  const list = [intersectionOf({ ...whole.list[0], text }, [whole.list, filter.list])];
  return { text, list, terms: [...whole.terms, ...filter.terms], holeCards: whole.holeCards };
}

/** A range that names no hand is refused, or with `warnings` noted there. */
function liveHandsOf({ game, board, blocked, holeCards }: Spot, written: Written, warnings?: Set<string>): Hands {
  const named = handsOf(game, written, board, holeCards);
  if (countOf(named) === 0) {
    if (!warnings) throw emptyRange(written, board);
    warnings.add(emptyRange(written, board).message);
    return named;
  }
  const hands = liveHands(named, setOf(blocked));
  if (countOf(hands) > 0) return hands;
  const cause = `each of its hands holds a board card or a dead card (${cardsText(blocked, ' ')})`;
  const remedy = 'widen it or change the cards';
  throw new RunoutError('EMPTY_RANGE', `the range ${quote(written.text)} is empty: ${cause}; ${remedy}`);
}

function ownText({ game, blocked }: Spot, written: Written, hands: Hands): string {
  return game.playsExactlyTwo ? written.text.trim() : shortestText(game, hands, blocked);
}

function partsOf({ game, board, blocked, holeCards }: Spot, hands: Hands): Partial<Range> {
  const onBoard = board.length > 0 ? partsOnBoard(game, hands, board) : {};
  if (!isPacked(hands)) return onBoard;
  const share = weightOf(hands) / choose(game.deck.length - blocked.length, holeCards);
  return { ...onBoard, holeCards, share, ...omahaParts(hands) };
}
