// Heads-up Hold'em before the flop, with no dead cards, is looked up: `npm run tables:preflop` has played every
// match-up once. Two ranges are then a weighted sum over their pairs of hands, and no hand is ranked.
//
// Only the pattern of the suits matters. AhKh against QsQd has the pattern aabc, as AcKc against QhQd has, and four
// suits can be alike and unlike in 15 ways. So a match-up's index is its two pairs of ranks, the greater first, and its
// pattern. Its entry is six bytes: the boards that the first hand wins (24 bits), and the boards that tie (24 bits).

import { type Card, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { type CardSet, cardsIn } from '../../cards/card-set.js';
import { type Game, gameOf } from '../../evaluator/games.js';
import { type PackedTable, unpack } from '../../evaluator/hash.js';
import type { Engine } from '../core/engine.js';
import { type Box, type ExactPlan, quickPlan } from '../core/exact.js';
import { type Holding, isKnown, type Job, withListedHands } from '../core/job.js';
import { addUpGroups, counterCount, countersOf, sectionsOf } from '../core/tally.js';
import { CELL_SIZE, SHARE, TIE, TOTAL, WIN } from '../core/tally.layout.js';

export const PREFLOP_BOARDS = 1_712_304;
export const ENTRY_BYTES = 6;
const RANK_PAIRS = 91;
const SUIT_PATTERNS = 15;
export const MATCH_UPS = ((RANK_PAIRS * (RANK_PAIRS + 1)) / 2) * SUIT_PATTERNS;

let table: Uint8Array | undefined;
let patterns: Uint8Array | undefined;

/** By four suits at two bits each: which of the 15 ways they can be alike and unlike. */
function suitPatterns(): Uint8Array {
  const shapes: string[] = [];
  return new Uint8Array(SUIT_COUNT ** 4).map((_, bits) => {
    const suits = [6, 4, 2, 0].map((shift) => (bits >> shift) & 3);
    const shape = String(suits.map((suit) => suits.indexOf(suit)));
    return shapes.includes(shape) ? shapes.indexOf(shape) : shapes.push(shape) - 1;
  });
}

/** A hand as the table sees it: its pair of ranks, then four bits for its suits. */
export function handCode(cards: readonly Card[]): number {
  const high = Math.max(cards[0], cards[1]);
  const low = Math.min(cards[0], cards[1]);
  return (((rankOf(high) * (rankOf(high) + 1)) / 2 + rankOf(low)) << 4) | (suitOf(high) << 2) | suitOf(low);
}

/** The first code must not be the smaller. */
export function matchUpIndex(first: number, second: number): number {
  patterns ??= suitPatterns();
  const ranks = (((first >> 4) * ((first >> 4) + 1)) >> 1) + (second >> 4);
  return ranks * SUIT_PATTERNS + patterns[((first & 15) << 4) | (second & 15)];
}

export function usePreflopTable(packed: PackedTable): void {
  table ??= new Uint8Array(unpack(packed));
}

/** The table is half a megabyte, so it is a module that only those who need it load. */
export async function loadPreflopTable(): Promise<void> {
  if (!table) usePreflopTable((await import('../../../tables/preflop.js')).default);
}

export function hasPreflopTable(): boolean {
  return table !== undefined;
}

/** It is loaded for every plan that says `usesPreflopTable`. */
export function preflopTable(): Uint8Array {
  if (!table) throw new Error('the preflop table is not loaded');
  return table;
}

export function isInPreflopTable(game: Game, playerCount: number, cardsGone: boolean): boolean {
  return !cardsGone && playerCount === 2 && game === gameOf();
}

function read24(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
}

/** Where the match-up of two codes lies in the table. */
function entryOf(code: number, other: number): number {
  return matchUpIndex(Math.max(code, other), Math.min(code, other)) * ENTRY_BYTES;
}

/** The boards that the hand with the greater code wins. */
function firstWins(entries: Uint8Array, entry: number): number {
  return read24(entries, entry);
}

function ties(entries: Uint8Array, entry: number): number {
  return read24(entries, entry + 3);
}

export function tiedBoards(entries: Uint8Array, code: number, other: number): number {
  return ties(entries, entryOf(code, other));
}

export function wonBoards(entries: Uint8Array, code: number, other: number): number {
  const entry = entryOf(code, other);
  return code > other ? firstWins(entries, entry) : PREFLOP_BOARDS - firstWins(entries, entry) - ties(entries, entry);
}

/** A range as whole numbers, by hand. */
interface CodedRange {
  readonly codes: Int32Array;
  readonly highs: Uint8Array;
  readonly lows: Uint8Array;
  readonly weights: Float64Array;
}

function coded({ hands, weights }: Holding): CodedRange {
  const { length } = hands;
  const range = { codes: new Int32Array(length), highs: new Uint8Array(length), lows: new Uint8Array(length), weights };
  for (let index = 0; index < length; index++) {
    const cards = cardsIn(hands[index]);
    range.codes[index] = handCode(cards);
    range.highs[index] = cards[0];
    range.lows[index] = cards[1];
  }
  return range;
}

/** The weighted boards that one hand of `own` wins, ties and loses against a whole range. */
function meet(own: CodedRange, index: number, { codes, highs, lows, weights }: CodedRange): [number, number, number] {
  const table = preflopTable();
  const code = own.codes[index];
  const high = own.highs[index];
  const low = own.lows[index];
  let won = 0;
  let tied = 0;
  let lost = 0;
  for (let other = 0; other < codes.length; other++) {
    if (highs[other] === high || highs[other] === low || lows[other] === high || lows[other] === low) continue;
    const entry = entryOf(code, codes[other]);
    const first = firstWins(table, entry);
    const split = ties(table, entry);
    const wins = code > codes[other] ? first : PREFLOP_BOARDS - first - split;
    won += weights[other] * wins;
    tied += weights[other] * split;
    lost += weights[other] * (PREFLOP_BOARDS - wins - split);
  }
  return [won, tied, lost];
}

function credit(counters: Float64Array, player: number, won: number, tied: number): void {
  counters[countersOf(player) + SHARE] += won + tied / 2;
  counters[countersOf(player) + WIN] += won;
  counters[countersOf(player) + TIE] += tied;
}

const matchUpCounters = new Float64Array(countersOf(2));

/** The counters of two known hands, which last until the next call. */
export function lookUpMatchUp(first: CardSet, second: CardSet): Float64Array {
  const [code, other] = [handCode(cardsIn(first)), handCode(cardsIn(second))];
  const won = wonBoards(preflopTable(), code, other);
  const tied = tiedBoards(preflopTable(), code, other);
  matchUpCounters.fill(0);
  matchUpCounters[TOTAL] = PREFLOP_BOARDS;
  credit(matchUpCounters, 0, won, tied);
  credit(matchUpCounters, 1, PREFLOP_BOARDS - won - tied, tied);
  return matchUpCounters;
}

/** The counters of two listed ranges: a weighted sum over their match-ups. */
function sumMatchUps({ job }: ExactPlan): Float64Array {
  const hero = job.subject?.player ?? 0;
  const own = coded(job.players[hero]);
  const other = coded(job.players[1 - hero]);
  const [sections] = sectionsOf(job);
  const counters = new Float64Array(counterCount(job));
  own.weights.forEach((weight, index) => {
    const [won, tied, lost] = meet(own, index, other);
    const all = weight * (won + tied + lost);
    counters[TOTAL] += all;
    credit(counters, hero, weight * won, weight * tied);
    credit(counters, 1 - hero, weight * lost, weight * tied);
    if (!job.subject) return;
    const cell = sections.hands + CELL_SIZE * (job.subject.cellOfHand[index] ?? 0);
    counters[cell] += all;
    counters[cell + 1] += weight * (won + tied / 2);
  });
  if (sections) addUpGroups(counters, sections);
  return counters;
}

function planLookUp(job: Job): ExactPlan[] {
  const { game, players, board, dead, subject } = job;
  if (!isInPreflopTable(game, players.length, board + dead > 0)) return [];
  // The table knows nothing of single boards. And one match-up is played sooner than the table is loaded.
  if (subject?.creditsCategory || subject?.creditsNext || players.every(isKnown)) return [];
  return [quickPlan('preflop', withListedHands(job), true)];
}

/** It needs no survey, which would take longer than the answer. */
export const preflop: Engine<void, ExactPlan, Box, Float64Array> = { plan: planLookUp, play: sumMatchUps };
