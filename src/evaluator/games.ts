// The games: their decks, their orders of hands and their names, and reading cards for one of them.
import { BOARD_SIZE, CARD_COUNT, type Card, cardName, cardOf, RANK_LETTERS, rankOf } from '../cards/card.js';
import { type CardSet, setOf } from '../cards/card-set.js';
import { type CardsInput, cardsOf, textOf } from '../cards/parse.js';
import { quote, RunoutError } from '../support/errors.js';
import { badOption, type OptionKinds } from '../support/options.js';

/** From weakest to strongest in Hold'em. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'royal-flush',
] as const;

export type Category = (typeof CATEGORIES)[number];

function swapped(order: readonly Category[], a: Category, b: Category): Category[] {
  return order.map((category) => (category === a ? b : category === b ? a : category));
}

const FLUSH_OVER_FULL_HOUSE = swapped(CATEGORIES, 'flush', 'full-house');

/** Each order of five-card hands, from the weakest category. Each has its own generated tables. */
export const CATEGORY_ORDERS = {
  standard: CATEGORIES as readonly Category[],
  shortdeck: FLUSH_OVER_FULL_HOUSE,
  'shortdeck-trips': swapped(FLUSH_OVER_FULL_HOUSE, 'straight', 'three-of-a-kind'),
} as const;

export const GAME_NAMES = ['holdem', 'shortdeck', 'omaha', 'omaha-hilo'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export type RankingName = keyof typeof CATEGORY_ORDERS;

/** All that sets one game apart from another. */
export interface Game {
  readonly name: GameName;
  readonly label: string;
  readonly ranking: RankingName;
  readonly lowestRank: number;
  readonly deck: readonly Card[];
  /** The cards of a full deck that this one lacks. */
  readonly lacks: CardSet;
  /** The numbers of hole cards allowed, the usual one first. */
  readonly holeCards: readonly number[];
  /** A hand is two hole cards and three from the board, not any five. */
  readonly playsExactlyTwo: boolean;
  /** Half the pot goes to the best low, eight or better. */
  readonly splitsLow: boolean;
}

export interface GameOptions {
  /** Also `nlhe`, `6+`, `plo`, `plo5`, `plo6` and `plo8`, in any letter case. */
  game?: GameName | (string & {});
  /** Short deck only: three of a kind beats a straight. */
  tripsBeatStraight?: boolean;
}

export const GAME_OPTIONS: OptionKinds<GameOptions> = { game: ['string'], tripsBeatStraight: ['boolean'] };

function deckFrom(rankLetter: string): Pick<Game, 'lowestRank' | 'deck' | 'lacks'> {
  const lowestRank = RANK_LETTERS.indexOf(rankLetter);
  const first = cardOf(lowestRank, 0);
  const cards = [...Array(CARD_COUNT).keys()];
  return { lowestRank, deck: cards.slice(first), lacks: setOf(cards.slice(0, first)) };
}

const HOLDEM: Game = {
  name: 'holdem',
  label: "Hold'em",
  ranking: 'standard',
  ...deckFrom('2'),
  holeCards: [2],
  playsExactlyTwo: false,
  splitsLow: false,
};
const SHORT_DECK: Game = { ...HOLDEM, name: 'shortdeck', label: 'Short deck', ranking: 'shortdeck', ...deckFrom('6') };
const SHORT_DECK_TRIPS: Game = { ...SHORT_DECK, ranking: 'shortdeck-trips' };
const OMAHA: Game = { ...HOLDEM, name: 'omaha', label: 'Omaha', holeCards: [4, 5, 6], playsExactlyTwo: true };
const OMAHA_HILO: Game = { ...OMAHA, name: 'omaha-hilo', label: 'Omaha hi-lo', splitsLow: true };
const GAMES = [HOLDEM, SHORT_DECK, OMAHA, OMAHA_HILO];

/** What players call the games, without spaces and hyphens. A number in an Omaha name is the size of a hand. */
const NICKNAMES: readonly (readonly [RegExp, Game])[] = [
  [/^(?:nlhe?|(?:texas)?hold'?em)$/, HOLDEM],
  [/^(?:6\+|6plus|shortdeck)$/, SHORT_DECK],
  [/^(?:plo|omaha)([456])?$/, OMAHA],
  [/^(?:plo|omaha|o)([456])?(?:8|hilo)$/, OMAHA_HILO],
];

interface NamedGame {
  readonly game: Game;
  readonly holeCards?: number;
}

const namedGames = new Map<string, NamedGame>(GAMES.map((game) => [game.name, { game }]));

function readNickname(name: string): NamedGame | undefined {
  const plain = String(name).toLowerCase().replace(/[ /-]/g, '');
  for (const [pattern, game] of NICKNAMES) {
    const match = pattern.exec(plain);
    if (match) namedGames.set(name, { game, holeCards: match[1] ? Number(match[1]) : undefined });
  }
  return namedGames.get(name);
}

/** The game of any name that players use, with the hole cards that the name states. */
export function gameNamed(name: string): NamedGame | undefined {
  return namedGames.get(name) ?? readNickname(name);
}

/** The same options always give the same object. */
export function gameOf({ game: name = 'holdem', tripsBeatStraight = false }: GameOptions = {}): Game {
  const game = gameNamed(name)?.game;
  if (!game) throw new RunoutError('BAD_OPTION', `unknown game ${quote(String(name))}; use ${GAME_NAMES.join(', ')}`);
  if (!tripsBeatStraight) return game;
  if (game === SHORT_DECK) return SHORT_DECK_TRIPS;
  throw badOption('tripsBeatStraight', 'trips beat a straight only in short deck; add `game` shortdeck');
}

/** The size of a hand, if `holeCards` or a name such as `plo5` states it. */
export function statedHoleCards({ game, holeCards }: GameOptions & { holeCards?: number }): number | undefined {
  const named = game === undefined ? undefined : gameNamed(game)?.holeCards;
  if (named === undefined || holeCards === undefined || holeCards === named) return holeCards ?? named;
  throw badOption('holeCards', `${game} has ${named} hole cards, not ${holeCards}; leave out \`holeCards\``);
}

export function checkInDeck(game: Game, cards: readonly Card[]): void {
  for (const card of cards) {
    if (rankOf(card) >= game.lowestRank) continue;
    const ranks = `${RANK_LETTERS[game.lowestRank]} to A`;
    throw new RunoutError('BAD_CARD', `${cardName(card)} is not in the deck: ${game.label} uses the ranks ${ranks}`);
  }
}

export function readCards(game: Game, input: CardsInput = ''): Card[] {
  const cards = cardsOf(input);
  checkInDeck(game, cards);
  return cards;
}

export const FLOP_SIZE = 3;

/** No cards, a flop, a turn or a river. */
export function isBoardSize(size: number): boolean {
  return size === 0 || (size >= FLOP_SIZE && size <= BOARD_SIZE);
}

const MOST_CARDS = 7;

export function makesHand(game: Game, holeSize: number, boardSize: number): boolean {
  if (game.playsExactlyTwo) return game.holeCards.includes(holeSize) && boardSize > 0;
  return holeSize + boardSize >= BOARD_SIZE && holeSize + boardSize <= MOST_CARDS;
}

/** What `makesHand` asks for, in words. */
export function handRule({ label, playsExactlyTwo }: Game): string {
  if (playsExactlyTwo) return `${label} takes 4, 5 or 6 hole cards, and needs a board, given apart`;
  return `a hand needs 5 to 7 cards in ${label}, counting those of \`board\``;
}

/** Such a hand with no game named is refused. Ranked as Hold'em, it could make a flush with one card of the board. */
export function looksLikeOmaha({ game }: GameOptions, holeSize: number, boardSize: number): boolean {
  return game === undefined && boardSize > 0 && OMAHA.holeCards.includes(holeSize);
}

export function readBoard(game: Game, input: CardsInput = ''): Card[] {
  const board = readCards(game, input);
  if (isBoardSize(board.length)) return board;
  throw new RunoutError('BAD_BOARD', `a board has 0, 3, 4 or 5 cards, but ${quote(textOf(input))} has ${board.length}`);
}

/** Throws if two of the named places hold the same card. */
export function checkDistinct(places: readonly (readonly [name: string, cards: readonly Card[]])[]): void {
  const holders: (string | undefined)[] = new Array(CARD_COUNT);
  for (const [name, cards] of places) {
    for (const card of cards) {
      if (holders[card] !== undefined) {
        const message = `${cardName(card)} is in both ${holders[card]} and ${name}; a card can be dealt only once`;
        throw new RunoutError('DUPLICATE_CARD', message);
      }
      holders[card] = name;
    }
  }
}
