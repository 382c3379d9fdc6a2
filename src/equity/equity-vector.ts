// Every combo's equity against one range, for programs that ask many times over.

import { BOARD_SIZE, CARD_COUNT, COMBO_COUNT, comboIndex } from '../cards/card.js';
import { type CardsInput, isCardList, parseCards, plainCardOf, plainSize } from '../cards/parse.js';
import { startJob } from '../engines/core/engine.js';
import { isRandom } from '../engines/core/job.js';
import { FLOP_SIZE, GAME_OPTIONS, type Game, type GameOptions, gameOf } from '../evaluator/games.js';
import { doublesAt, type Kernel } from '../evaluator/kernel.js';
import { weightsByCombo } from '../ranges/hands.js';
import { isRangeInput } from '../ranges/read.js';
import type { RangeInput } from '../ranges/types.js';
import { RunoutError } from '../support/errors.js';
import { badOption, checkOptions, isArrayOf, type OptionKinds } from '../support/options.js';
import { equitySync } from './equity-sync.js';
import type { EquityOptions } from './query/options.js';
import { readQuery } from './query/request.js';

export interface VectorOptions extends GameOptions {
  board?: CardsInput;
  dead?: CardsInput;
  /** Where to write the 1,326 equities. It may be the range's own weights. */
  out?: Float64Array;
}

const CARDS = ['string', 'array', 'null'];
const OPTIONS: OptionKinds<VectorOptions> = { ...GAME_OPTIONS, board: CARDS, dead: CARDS, out: ['array'] };
const NO_OPTIONS: VectorOptions = {};
/** Two hands, and a board. */
const CARDS_IN_A_DEAL = 2 + 2 + BOARD_SIZE;

/** The kernel takes the range's weights here, and leaves the equities in their place. */
const vectorOf = /* @__PURE__ */ doublesAt('VECTOR', COMBO_COUNT);

/** Card by card, as a whole CardSet would be boxed on its way to the kernel. Returns false if one is not plain or free. */
function takeCards(kernel: Kernel, cards: CardsInput, toBoard: boolean): boolean {
  for (let index = 0; index < plainSize(cards); index++) {
    if (!kernel.takeCard(plainCardOf(cards, index), toBoard)) return false;
  }
  return true;
}

/** Turns the vector's weights into equities. Returns false for a fault in the cards, or if they leave no weight. */
function playVector(game: Game, board: CardsInput, dead: CardsInput): boolean {
  const kernel = startJob(game, 2, 0, 0);
  for (let card = 0; card < game.deck[0]; card++) kernel.takeCard(card, false);
  return takeCards(kernel, board, true) && takeCards(kernel, dead, false) && Boolean(kernel.playVector());
}

/** The same question as `equity` takes it. */
function questionOf(range: RangeInput, { game, tripsBeatStraight, board, dead }: VectorOptions): EquityOptions {
  return { game, tripsBeatStraight, board, dead, players: [range, 'random'] };
}

/** Copies `random` or a list of weights into the vector. Returns false for anything else, which has to be read. */
function copyWeights(game: Game, range: RangeInput): boolean {
  const vector = vectorOf(game.ranking);
  if (range === 'random') {
    vector.fill(1);
    return true;
  }
  if (!isCardList(range) || range.length !== COMBO_COUNT) return false;
  for (let high = 1, combo = 0; high < CARD_COUNT; high++) {
    for (let low = 0; low < high; low++, combo++) {
      const weight = range[combo];
      const most = low < game.deck[0] ? 0 : 1;
      if (!(typeof weight === 'number' && weight >= 0 && weight <= most)) return false;
      vector[combo] = weight;
    }
  }
  return true;
}

/** What an inner loop gives needs no reading, and so no allocation. Returns whether it was such a question. */
function answerPlainly(game: Game, range: RangeInput, options: VectorOptions): boolean {
  const board = options.board ?? '';
  const dead = options.dead ?? '';
  const isPostflop = plainSize(board) >= FLOP_SIZE && plainSize(board) <= BOARD_SIZE;
  if (!isPostflop || plainSize(dead) + CARDS_IN_A_DEAL > game.deck.length) return false;
  return copyWeights(game, range) && playVector(game, board, dead);
}

/** Before the flop the planner chooses: the preflop table where it applies, and else a walk that folds the suits. */
function answerPreflop(game: Game, question: EquityOptions): void {
  const rows = equitySync({ ...question, method: 'exact', by: 'combo', player: 2 }).breakdown?.combos ?? [];
  const vector = vectorOf(game.ranking).fill(Number.NaN);
  for (const { combo, probability, equity } of rows) {
    const [high, low] = parseCards(combo);
    if (probability > 0) vector[comboIndex(high, low)] = equity;
  }
}

/** Reads the question as `equity` does, which also names any fault in it. */
function answer(game: Game, question: EquityOptions): void {
  const { board, dead, players } = readQuery(question);
  if (board.length === 0) {
    answerPreflop(game, question);
    return;
  }
  const [range] = players;
  if (isRandom(range)) vectorOf(game.ranking).fill(1);
  else vectorOf(game.ranking).set(weightsByCombo(range));
  playVector(game, board, dead);
}

/**
 * Each two-card hand's exact equity against `range`, in PioSOLVER's order: the cards `high` and `low` stand at
 * `high * (high - 1) / 2 + low`. A combo that cannot be dealt against the range has NaN.
 */
export function equityVector(range: RangeInput, options: VectorOptions = NO_OPTIONS): Float64Array {
  checkOptions(options, OPTIONS);
  const game = gameOf(options);
  if (!game.holeCards.includes(2)) {
    throw badOption('game', `a vector holds two-card hands; for ${game.label}, call equity with \`by\` combo`);
  }
  const out = options.out ?? new Float64Array(COMBO_COUNT);
  if (!isArrayOf('Float64Array', out) || out.length !== COMBO_COUNT) {
    throw badOption('out', `\`out\` must be a Float64Array of ${COMBO_COUNT} numbers`);
  }
  if (!isRangeInput(range)) {
    throw new RunoutError(
      'BAD_RANGE',
      'the range comes first: text such as "QQ+", a result of parseRange or 1,326 weights',
    );
  }
  try {
    if (!answerPlainly(game, range, options)) answer(game, questionOf(range, options));
  } catch (error) {
    // Here the range is no option, and in no list.
    if (error instanceof RunoutError && error.option === 'players')
      Object.assign(error, { option: undefined, index: undefined });
    throw error;
  }
  out.set(vectorOf(game.ranking));
  return out;
}
