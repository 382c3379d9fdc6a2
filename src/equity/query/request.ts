// From checked options to a request: the query, which says who may hold what, and the settings for answering it.

import { BOARD_SIZE, type Card, cardsText, MAX_PLAYERS } from '../../cards/card.js';
import { type CardSet, cardsIn, choose, overlaps, setOf } from '../../cards/card-set.js';
import { ANY_HAND, type Holding, holdingOf, type Table } from '../../engines/core/job.js';
import { checkDistinct, type Game, gameOf, readCards } from '../../evaluator/games.js';
import { boardBeside } from '../../ranges/flop-by-ranks.js';
import { countOf, type Hands, isPacked, withoutCards } from '../../ranges/hands.js';
import { holeCardsOf, isRangeInput, readRange } from '../../ranges/read.js';
import { placed, quote, RunoutError } from '../../support/errors.js';
import { badOption } from '../../support/options.js';
import { freshSeed } from '../../support/random.js';
import { refusalOf } from '../breakdowns/breakdowns.js';
import type { BreakdownKind } from '../breakdowns/kinds.js';
import { checkFeasible } from './feasibility.js';
import type { EquityOptions } from './options.js';

const DEFAULT_ERROR = 0.00025;
const DEFAULT_SEED = 1;

export interface Player extends Holding {
  readonly input: string;
  /** How many hands the board and the dead cards leave. */
  readonly combos: number;
}

/** A checked question. No player's hands hold a card of the board, a dead card or a card of a known hand. */
export interface Query extends Table {
  readonly players: readonly Player[];
}

function checkSupply(game: Game, playerCount: number, holeCards: number, deadCount: number): void {
  const needed = playerCount * holeCards + BOARD_SIZE;
  if (needed + deadCount <= game.deck.length) return;
  const supply = `the deck has ${game.deck.length - deadCount}${deadCount ? ' that are not dead' : ''}`;
  throw new RunoutError('IMPOSSIBLE_DEAL', `${playerCount} players and the board need ${needed} cards, but ${supply}`);
}

function playerOf({ input, combos, hands: range }: Seat): Player {
  const { hands, weights, packed } = range ? holdingOf(range) : ANY_HAND;
  return { input, combos, hands, weights, packed };
}

function playerCountOf({ players, random }: EquityOptions): number {
  if (!Array.isArray(players) || !players.every(isRangeInput)) {
    const message = '`players` must be a list of hands or ranges, such as ["AhKh", "QQ+"]';
    throw new RunoutError('BAD_PLAYERS', message, { option: 'players' });
  }
  const count = players.length + (random ?? (players.length === 1 ? 1 : 0));
  if (count >= 2 && count <= MAX_PLAYERS) return count;
  throw new RunoutError('BAD_PLAYERS', `a hand takes 2 to ${MAX_PLAYERS} players, not ${count}`, { option: 'players' });
}

function boardAndDead(game: Game, options: EquityOptions): [Card[], Card[]] {
  let option = 'dead';
  try {
    const dead = readCards(game, options.dead ?? '');
    option = 'board';
    return [boardBeside(game, options.keep ? [...options.players, options.keep] : options.players, options), dead];
  } catch (error) {
    throw placed(error, { option });
  }
}

/** `make` of each player's item. Players with the same item share what is made of it, and a fault names its player. */
function onceEach<Item, Made>(items: readonly Item[], make: (item: Item) => Made): Made[] {
  const made: Made[] = [];
  try {
    for (const item of items) made.push(made[items.indexOf(item)] ?? make(item));
  } catch (error) {
    throw placed(error, { option: 'players', index: made.length });
  }
  return made;
}

export function readQuery(options: EquityOptions): Query {
  const game = gameOf(options);
  const added = playerCountOf(options) - options.players.length;
  const inputs = added > 0 ? options.players.concat(Array(added).fill('random')) : options.players;
  const ranges = onceEach(inputs, (input) => readRange(game, input));
  const [board, dead] = boardAndDead(game, options);
  const holeCards = holeCardsOf(game, ranges, options);
  const seats = onceEach(ranges, (range) => range.handsAt(board, holeCards)).map((hands, player): Seat => {
    const input = ranges[player].text;
    if (hands !== 'random') return { input, hands, combos: 1 };
    return { input, hands: undefined, combos: choose(game.deck.length - board.length - dead.length, holeCards) };
  });
  checkKnownHands(seats, board, dead);
  checkSupply(game, seats.length, holeCards, dead.length);
  removeCards(seats, setOf(board) + setOf(dead));
  return { game, board, dead, holeCards, players: seats.map(playerOf) };
}

// Takes out of each range the hands that need a card which is on the board, dead or in a known hand.

/** A player's range while the query is read. Players who are given the same text share one `hands`. */
interface Seat {
  readonly input: string;
  /** Undefined for a random hand. */
  hands: Hands | undefined;
  combos: number;
}

/** The cards of a known hand, or 0 for a range or a random hand. */
function onlyHandOf({ hands }: Seat): CardSet {
  return hands && !isPacked(hands) && hands.hands.length === 1 ? hands.hands[0] : 0;
}

function checkKnownHands(seats: readonly Seat[], board: readonly Card[], dead: readonly Card[]): void {
  let taken = setOf(board);
  let clashes = overlaps(taken, setOf(dead));
  taken += setOf(dead);
  for (const seat of seats) {
    clashes ||= overlaps(taken, onlyHandOf(seat));
    taken += onlyHandOf(seat);
  }
  if (!clashes) return;
  const hands = seats.map((seat, index) => [`the hand of player ${index + 1}`, cardsIn(onlyHandOf(seat))] as const);
  checkDistinct([['the board', board], ['the dead cards', dead], ...hands]);
}

/** Takes `cards` from each of the seats. Returns the first that is left without a hand. */
function takeCards(seats: readonly Seat[], cards: CardSet): Seat | undefined {
  const given = seats.map(({ hands }) => hands);
  given.forEach((hands, index) => {
    const first = given.indexOf(hands);
    seats[index].hands = first < index ? seats[first].hands : hands && withoutCards(hands, cards);
  });
  return seats.find(({ hands }) => hands && countOf(hands) === 0);
}

/** Takes the known hands' cards out of the ranges. That can leave one hand in a range, which is then known too. */
function takeKnownHands(seats: readonly Seat[], ranges: readonly Seat[]): void {
  const owners = seats.filter(onlyHandOf);
  for (const owner of owners) {
    const others = ranges.filter((seat) => seat !== owner);
    const emptied = takeCards(others, onlyHandOf(owner));
    if (emptied) {
      const cause = `player ${seats.indexOf(owner) + 1} holds ${cardsText(cardsIn(onlyHandOf(owner)))}`;
      throw new RunoutError('IMPOSSIBLE_DEAL', `${quote(emptied.input)} has no hand left, because ${cause}`);
    }
    owners.push(...others.filter((seat) => onlyHandOf(seat) && !owners.includes(seat)));
  }
}

/** Leaves each seat its live hands, and counts as its `combos` those that `gone` alone would leave. */
function removeCards(seats: readonly Seat[], gone: CardSet): void {
  const ranges = seats.filter((seat) => seat.hands && !onlyHandOf(seat));
  if (ranges.length === 0) return;
  const emptied = gone > 0 && takeCards(ranges, gone);
  if (emptied) {
    const cause = 'each of its hands needs a card that is on the board or dead';
    throw new RunoutError('EMPTY_RANGE', `the range ${quote(emptied.input)} is empty: ${cause}`);
  }
  for (const seat of ranges) seat.combos = countOf(seat.hands as Hands);
  takeKnownHands(seats, ranges);
}

/** Where sampling ends. A limit that does not apply is 0 or Infinity. */
export interface Limits {
  readonly error: number;
  readonly trials: number;
  readonly seconds: number;
}

/** How to answer a query, with the defaults filled in. */
export interface Settings {
  readonly method: NonNullable<EquityOptions['method']>;
  readonly force: boolean;
  readonly limits: Limits;
  readonly seed: number;
  readonly by: readonly BreakdownKind[];
  /** Counted from 0. */
  readonly player: number;
  readonly names: readonly string[];
}

export interface Request {
  /** As they were given, for an option that needs no default. */
  readonly options: EquityOptions;
  readonly query: Query;
  readonly settings: Settings;
}

export function readSettings(options: EquityOptions, query: Query): Settings {
  const { method = 'auto', error, trials, time, seed = DEFAULT_SEED, player = 1, names = [] } = options;
  const count = query.players.length;
  if (player > count) throw badOption('player', `\`player\` must be from 1 to ${count}, not ${player}`);
  if (names.length > count) {
    throw badOption('names', `there are ${names.length} \`names\` for ${count} players; give one each`);
  }
  const limited = trials !== undefined || time !== undefined;
  const by = options.by === undefined ? [] : [options.by].flat();
  for (const kind of by) {
    const refusal = refusalOf(kind, query, player - 1);
    if (refusal) throw refusal;
  }
  return {
    method: limited ? 'monte-carlo' : method,
    force: options.force === true,
    limits: { error: error ?? (limited ? 0 : DEFAULT_ERROR), trials: trials ?? Infinity, seconds: time ?? Infinity },
    seed: seed === 'random' ? freshSeed() : seed,
    by,
    player: player - 1,
    names,
  };
}

/** `options` have been through `checkEquityOptions`. */
export function readRequest(options: EquityOptions): Request {
  const query = readQuery(options);
  const settings = readSettings(options, query);
  checkFeasible(query.players);
  return { options, query, settings };
}
