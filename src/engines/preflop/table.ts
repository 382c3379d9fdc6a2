// Every heads-up Hold'em match-up before the flop, worked out once by `npm run tables:preflop`.
//
// A match-up's index is its two pairs of ranks, the greater pair first, and the pattern of its four suits.
// Its entry is six bytes: the boards that the first hand wins (24 bits), and the boards that tie (24 bits).
import { type Card, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { type Game, gameOf } from '../../evaluator/games.js';
import { type PackedTable, unpack } from '../../evaluator/packed.js';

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
  return game === gameOf() && playerCount === 2 && !cardsGone;
}

function read24(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
}

/** Where the match-up of two codes lies in the table. */
export function entryOf(code: number, other: number): number {
  return matchUpIndex(Math.max(code, other), Math.min(code, other)) * ENTRY_BYTES;
}

/** The boards that the hand with the greater code wins. */
export function firstWins(entries: Uint8Array, entry: number): number {
  return read24(entries, entry);
}

export function ties(entries: Uint8Array, entry: number): number {
  return read24(entries, entry + 3);
}

export function tiedBoards(entries: Uint8Array, code: number, other: number): number {
  return ties(entries, entryOf(code, other));
}

export function wonBoards(entries: Uint8Array, code: number, other: number): number {
  const entry = entryOf(code, other);
  return code > other ? firstWins(entries, entry) : PREFLOP_BOARDS - firstWins(entries, entry) - ties(entries, entry);
}
