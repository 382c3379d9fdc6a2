import { BOARD_SIZE, type Card } from '../../cards/card.js';
import { type CardSet, choose, overlaps, setOf } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import type { Subject } from './cells.js';
import { type Holding, isKnown, isRandom, sizeOf } from './holding.js';

/** What every engine needs of a query, as plain data that can be sent to a worker. */
export interface Job {
  readonly game: Game;
  readonly board: CardSet;
  /** With the cards that the game's deck lacks. */
  readonly dead: CardSet;
  readonly toCome: number;
  readonly holeCards: number;
  readonly players: readonly Holding[];
  readonly subject?: Subject;
  /** Only the sampler can break down more than one player in a run. */
  readonly otherSubjects?: readonly Subject[];
  /** The cells at the end of the tally in which the outcomes engine counts chips and prizes. */
  readonly figureCells?: number;
}

export function subjectsOf({ subject, otherSubjects = [] }: Job): readonly Subject[] {
  return subject ? [subject, ...otherSubjects] : [];
}

export function deadSet(game: Game, dead: readonly Card[]): CardSet {
  return setOf(dead) + game.lacks;
}

/** The cards and the players of a checked query. */
export interface Table extends Pick<Job, 'game' | 'holeCards' | 'players'> {
  readonly board: readonly Card[];
  readonly dead: readonly Card[];
}

/** How many hands the board, the dead cards and the other players' known hands leave to a player. */
export function liveHandCount({ game, board, dead, holeCards, players }: Table, player: number): number {
  if (!isRandom(players[player])) return sizeOf(players[player]);
  return choose(game.deck.length - board.length - dead.length - holeCards * players.filter(isKnown).length, holeCards);
}

export function jobOf({ game, board, dead, holeCards, players }: Table): Job {
  return {
    game,
    board: setOf(board),
    dead: deadSet(game, dead),
    toCome: BOARD_SIZE - board.length,
    holeCards,
    players: players.map(({ hands, weights, packed }) => ({ hands, weights, packed })),
  };
}

/** Each card that is not on the board, dead or in a known hand, as a set of one. */
export function freeCards({ game, board, dead, players }: Job): CardSet[] {
  const gone = players.reduce((set, player) => set + (isKnown(player) ? player.hands[0] : 0), board + dead);
  return game.deck.map((card) => setOf([card])).filter((card) => !overlaps(card, gone));
}

/** The job with random two-card hands written out as ranges, for the players that `chosen` picks. */
export function withListedHands(job: Job, chosen: (player: number) => boolean = () => true): Job {
  if (job.holeCards !== 2 || !job.players.some(isRandom)) return job;
  const cards = freeCards(job);
  const hands: CardSet[] = [];
  for (let high = 0; high < cards.length; high++)
    for (let low = 0; low < high; low++) hands.push(cards[high] + cards[low]);
  const everyHand = { hands: new Float64Array(hands), weights: new Float64Array(hands.length).fill(1) };
  return {
    ...job,
    players: job.players.map((player, index) => (isRandom(player) && chosen(index) ? everyHand : player)),
  };
}

/** The players from the fewest hands to the most: the order that meets a clash soonest. */
export function narrowestFirst({ players }: Job): number[] {
  const sizes = players.map((player) => sizeOf(player) || Number.MAX_SAFE_INTEGER);
  return [...players.keys()].sort((a, b) => sizes[a] - sizes[b]);
}
