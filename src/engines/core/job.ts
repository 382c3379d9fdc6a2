// A job is all that an engine is told: the game, the cards that are out, and what each player may hold.

import { BOARD_SIZE, type Card } from '../../cards/card.js';
import { type CardSet, choicesOf, choose, overlaps, setOf } from '../../cards/card-set.js';
import type { Game } from '../../evaluator/games.js';
import { countOf, type Hands, isPacked } from '../../ranges/hands.js';
import { handOf, type PackedHands } from '../../ranges/sets/packed-hands.js';

/** The hands that a player may hold: listed, or packed if there are too many. With neither, any cards will do. */
export interface Holding {
  /** Each a CardSet. */
  readonly hands: Float64Array;
  /** Scaled so that the largest is 1, as the packed ones are. */
  readonly weights: Float64Array;
  readonly packed?: PackedHands;
}

const NONE = new Float64Array(0);

export const ANY_HAND: Holding = { hands: NONE, weights: NONE, packed: undefined };

export function isKnown({ hands }: Holding): boolean {
  return hands.length === 1;
}

export function isRandom({ hands, packed }: Holding): boolean {
  return hands.length === 0 && !packed;
}

/** Players who are given the same range mostly share its arrays, so work on one of them serves the others. */
export function sharesArrays(a: Holding, b: Holding): boolean {
  return a.hands === b.hands && a.weights === b.weights && a.packed === b.packed;
}

function scaled(weights: Float64Array): Float64Array {
  let largest = 0;
  for (let index = 0; index < weights.length && largest < 1; index++) largest = Math.max(largest, weights[index]);
  return largest === 1 ? weights : weights.map((weight) => weight / largest);
}

export function holdingOf(range: Hands): Holding {
  const weights = scaled(range.weights);
  if (!isPacked(range)) return { hands: range.hands, weights, packed: undefined };
  return { hands: NONE, weights: NONE, packed: weights === range.weights ? range : { ...range, weights } };
}

/** Hands, or other sets of cards, that are numbered from 0. */
export interface IndexedHands {
  readonly size: number;
  cardsAt(index: number): CardSet;
  weightAt(index: number): number;
}

/** The number of hands, or 0 for a random one. */
export function sizeOf({ hands, packed }: Holding): number {
  return packed ? countOf(packed) : hands.length;
}

/** Packed hands are numbered block by block. */
function indexedPacked({ holeCards, ranks, weights, starts, counts, suits }: PackedHands): IndexedHands {
  const firsts = new Uint32Array(counts.length + 1);
  for (let block = 0; block < counts.length; block++) firsts[block + 1] = firsts[block] + counts[block];
  let block = 0;
  const findBlock = (index: number): void => {
    if (index >= firsts[block] && index < firsts[block + 1]) return;
    block = 0;
    for (let after = counts.length; after - block > 1; ) {
      const middle = (block + after) >> 1;
      if (firsts[middle] <= index) block = middle;
      else after = middle;
    }
  };
  return {
    size: firsts[counts.length],
    cardsAt(index) {
      findBlock(index);
      return handOf(holeCards, ranks[block], suits[starts[block] + index - firsts[block]]);
    },
    weightAt(index) {
      findBlock(index);
      return weights[block];
    },
  };
}

export function indexed({ hands, weights, packed }: Holding): IndexedHands {
  if (packed) return indexedPacked(packed);
  return { size: hands.length, cardsAt: (index) => hands[index], weightAt: (index) => weights[index] };
}

/** A row of a breakdown that is the sum of other cells. */
export interface Group {
  readonly by: string;
  readonly name: string;
  /** Counted from the first cell of the hands. */
  readonly cells: number[];
  /** The player's hands in it. */
  combos: number;
}

/** The cells of the next card, or of the flop. Those that differ only by suits that the job treats alike share one. */
export interface NextCells {
  /** By cell. */
  readonly examples: readonly CardSet[];
  /** By card or flop, in the order of their card sets. One that cannot come has the number after the last cell. */
  readonly cellOfPlace: Uint16Array;
}

/** The player whose results are broken down, and the cells that they are counted in. */
export interface Subject {
  readonly player: number;
  /** Credit the cards that come next: one, or the three of the flop. */
  readonly creditsNext: boolean;
  /** Credit the category that the hand ends in. */
  readonly creditsCategory: boolean;
  /** Credit the made hand that is flopped. */
  readonly creditsFlopped: boolean;
  /** Empty where all hands share one cell. */
  readonly cellOfHand: Uint32Array;
  readonly handCells: number;
  /** The same for all subjects of a job. */
  readonly next: NextCells;
  readonly groups: readonly Group[];
}

/** What every engine needs of a query, as plain data that can be sent to a worker. */
export interface Job {
  readonly game: Game;
  readonly board: CardSet;
  /** The dead cards, and those that the game's deck lacks. */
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

export function knownCards({ players }: Job): CardSet {
  return players.reduce((cards, player) => cards + (isKnown(player) ? player.hands[0] : 0), 0);
}

/** Each card that is not on the board, dead or in a known hand, as a set of one. */
export function freeCards(job: Job): CardSet[] {
  const gone = job.board + job.dead + knownCards(job);
  return job.game.deck.map((card) => setOf([card])).filter((card) => !overlaps(card, gone));
}

/** A random hand written out as a range: every choice of the free cards, from the lowest. */
export function everyFreeHand(job: Job): Holding {
  const hands = new Float64Array(choicesOf(freeCards(job).reverse(), job.holeCards).reverse());
  return { hands, weights: new Float64Array(hands.length).fill(1) };
}

/** The job with its random hands written out. In Omaha they are too many, and stay as they are. */
export function withListedHands(job: Job): Job {
  if (job.holeCards !== 2 || !job.players.some(isRandom)) return job;
  const everyHand = everyFreeHand(job);
  return { ...job, players: job.players.map((player) => (isRandom(player) ? everyHand : player)) };
}

/** The players from the fewest hands to the most: the order that meets a clash soonest. */
export function narrowestFirst({ players }: Job): number[] {
  const sizes = players.map((player) => sizeOf(player) || Number.MAX_SAFE_INTEGER);
  return [...players.keys()].sort((a, b) => sizes[a] - sizes[b]);
}
