// The table from hand to hand: it checks the options, moves the button and deals. hand.ts plays each hand out.
import { BOARD_SIZE, type Card } from '../cards/card.js';
import { textOf } from '../cards/parse.js';
import { checkDistinct, GAME_OPTIONS, type Game, gameOf, readCards, statedHoleCards } from '../evaluator/games.js';
import { quote, RunoutError } from '../support/errors.js';
import { badOption, checkOptions, type OptionKinds } from '../support/options.js';
import { seededRandom } from '../support/random.js';
import { illegal, shown } from './betting-round.js';
import { Hand, type HandSetup } from './hand.js';
import { type DealOptions, LIMITS, type TableOptions } from './types.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 10;
/** Ten such stacks still add up exactly. */
const MAX_CHIPS = 1e14;

const TABLE_OPTIONS: OptionKinds<TableOptions> = {
  ...GAME_OPTIONS,
  stacks: ['array'],
  blinds: ['array'],
  ante: ['number'],
  bigBlindAnte: ['number'],
  limit: ['string'],
  holeCards: ['number'],
  button: ['number'],
  seed: ['number'],
};
const DEAL_OPTIONS: OptionKinds<DealOptions> = {
  straddles: ['array'],
  cards: ['array'],
  board: ['string', 'array'],
};

function checkWhole(name: string, value: number, least: number, most = MAX_CHIPS): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RunoutError('BAD_OPTION', `${name} must be a whole number from ${least} to ${most}, not ${shown(value)}`);
}

/** `playing` starts with the button, which heads-up is also the small blind. */
function bigBlindOf(playing: readonly number[]): number {
  return playing[playing.length === 2 ? 1 : 2];
}

/** Seats, stacks and the button, from hand to hand. */
export class Table {
  private readonly rules: Pick<HandSetup, 'game' | 'limit' | 'blinds' | 'ante' | 'bigBlindAnte'>;
  private readonly holeCards: number;
  private readonly random: () => number;
  private readonly chips: number[];
  /** The seat from which the next hand looks for its button. */
  private nextButton: number;
  private lastBigBlind: number | undefined;
  /** The hand whose result is not yet in `chips`. */
  private current: Hand | undefined;

  constructor(options: TableOptions) {
    const { stacks, blinds, ante = 0, bigBlindAnte = 0, limit = 'no-limit', seed = 1 } = options ?? {};
    if (!Array.isArray(stacks) || stacks.length < MIN_SEATS || stacks.length > MAX_SEATS) {
      throw new RunoutError('BAD_PLAYERS', `\`stacks\` must list ${MIN_SEATS} to ${MAX_SEATS} seats`, {
        option: 'stacks',
      });
    }
    if (!Array.isArray(blinds) || blinds.length !== 2) {
      throw badOption('blinds', '`blinds` must be the small and the big blind, such as [5, 10]');
    }
    checkOptions(options, TABLE_OPTIONS);
    if (!LIMITS.includes(limit)) throw badOption('limit', `unknown limit "${limit}"; use ${LIMITS.join(', ')}`);
    const game = gameOf(options);
    const bigBlind = checkWhole('the big blind', blinds[1], 1);
    this.rules = {
      game,
      limit,
      blinds: [checkWhole('the small blind', blinds[0], 0, bigBlind), bigBlind],
      ante: checkWhole('ante', ante, 0),
      bigBlindAnte: checkWhole('bigBlindAnte', bigBlindAnte, 0),
    };
    const sizes = game.holeCards;
    const holeCards = statedHoleCards(options) ?? sizes[0];
    this.holeCards = checkWhole('holeCards', holeCards, sizes[0], sizes[sizes.length - 1]);
    if (stacks.length * this.holeCards + BOARD_SIZE > game.deck.length) {
      const hands = `${stacks.length} hands of ${this.holeCards} cards`;
      throw new RunoutError('BAD_PLAYERS', `the deck is too small for ${hands}; seat fewer players`);
    }
    this.chips = Array.from(stacks, (stack, seat) => checkWhole(`the stack of seat ${seat}`, stack, 0));
    this.nextButton = checkWhole('button', options.button ?? stacks.length - 1, 0, stacks.length - 1);
    this.random = seededRandom(checkWhole('seed', seed, 0, Number.MAX_SAFE_INTEGER));
  }

  /** By seat, as the last finished hand left them. */
  get stacks(): number[] {
    this.takeResult();
    return [...this.chips];
  }

  /** Between hands: a rebuy, a new player or, with 0, an empty seat. */
  setStack(seat: number, chips: number): void {
    this.checkBetweenHands();
    this.chips[checkWhole('seat', seat, 0, this.chips.length - 1)] = checkWhole('a stack', chips, 0);
  }

  /** Moves the button, posts the antes and blinds, and deals. */
  deal(options: DealOptions = {}): Hand {
    this.checkBetweenHands();
    checkOptions(options, DEAL_OPTIONS);
    const stacks = [...this.chips];
    const playing = this.seatsFromButton();
    const straddles = this.checkStraddles(options.straddles ?? [], playing);
    const handSizes = stacks.map((stack) => (stack > 0 ? this.holeCards : 0));
    const { hands, board } = dealCards(this.rules.game, handSizes, options, this.random);
    const [button] = playing;
    this.nextButton = button + 1;
    this.lastBigBlind = bigBlindOf(playing);
    this.current = new Hand({ straddles, button, stacks, hands, board, ...this.rules });
    return this.current;
  }

  /** The seats with chips. The button moves on once more if the same player would post the big blind again. */
  private seatsFromButton(): number[] {
    const { chips, nextButton } = this;
    const playing = chips.map((_, step) => (nextButton + step) % chips.length).filter((seat) => chips[seat] > 0);
    if (playing.length < MIN_SEATS) illegal('cannot deal: fewer than two players have chips');
    return bigBlindOf(playing) === this.lastBigBlind ? [...playing.slice(1), playing[0]] : playing;
  }

  /** `playing` starts with the button. */
  private checkStraddles(straddles: readonly number[], playing: readonly number[]): readonly number[] {
    if (!Array.isArray(straddles) || straddles.length > playing.length - 2) {
      illegal(`straddles must be a list of at most ${playing.length - 2} amounts: the blinds cannot straddle`);
    }
    let last = this.rules.blinds[1];
    for (const [at, straddle] of straddles.entries()) {
      const seat = playing[(3 + at) % playing.length];
      last = checkWhole('a straddle', straddle, 2 * last);
      if (straddle > this.chips[seat] - this.rules.ante)
        illegal(`player ${seat} has too few chips to straddle ${straddle}`);
    }
    return straddles;
  }

  private checkBetweenHands(): void {
    this.takeResult();
    if (this.current) illegal(`the hand is not over: it is the turn of player ${this.current.toAct}`);
  }

  private takeResult(): void {
    const result = this.current?.result;
    if (!result) return;
    for (const [seat, net] of result.net.entries()) this.chips[seat] += net;
    this.current = undefined;
  }
}

/** The hole cards by seat and the whole board: those that were asked for, and the rest at random. */
function dealCards(
  game: Game,
  handSizes: readonly number[],
  { cards = [], board: boardText = '' }: DealOptions,
  random: () => number,
): { hands: Card[][]; board: Card[] } {
  if (!Array.isArray(cards) || cards.length > handSizes.length) {
    const message = `\`cards\` must be a list with at most one hand for each of the ${handSizes.length} seats`;
    throw new RunoutError('BAD_HAND', message, { option: 'cards' });
  }
  const hands = handSizes.map((size, seat) => {
    const hand = cards[seat] ? readCards(game, cards[seat]) : [];
    if (hand.length === 0 || hand.length === size) return hand;
    const message = `seat ${seat} is dealt ${size} cards, but ${quote(textOf(cards[seat]))} has ${hand.length}`;
    throw new RunoutError('BAD_HAND', message, { option: 'cards', index: seat });
  });
  const board = readCards(game, boardText);
  if (board.length > BOARD_SIZE) {
    const message = `a board has at most ${BOARD_SIZE} cards, but ${quote(textOf(boardText))} has ${board.length}`;
    throw new RunoutError('BAD_BOARD', message, { option: 'board' });
  }
  const given = board.concat(...hands);
  if (given.length > 0)
    checkDistinct([['the board', board], ...hands.map((hand, seat) => [`seat ${seat}`, hand] as const)]);
  const deck = game.deck.filter((card) => !given.includes(card));
  const fill = (target: Card[], size: number): void => {
    while (target.length < size) {
      const at = Math.floor(random() * deck.length);
      target.push(deck[at]);
      deck[at] = deck[deck.length - 1];
      deck.pop();
    }
  };
  for (const [seat, hand] of hands.entries()) fill(hand, handSizes[seat]);
  fill(board, BOARD_SIZE);
  return { hands, board };
}
