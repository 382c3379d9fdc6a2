// What scoring finds in one hand. Totals, filters, lists, rows and stored lines all read this and nothing else.
// One object is filled again for each hand, so that millions of hands make no garbage: copy what you keep.
import { type Card, cardName } from '../../cards/card.js';
import type { GameName } from '../../evaluator/games.js';
import type { Street } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';
import type { ActionKind, Stakes } from '../model/record.js';
import { MAX_SEATS } from '../model/record.js';

/** What many hands in a row have in common. */
export interface Setting {
  readonly file: string;
  /** The hand came from a stored line, so `file` is not the one that is being read. */
  readonly isStored: boolean;
  readonly site: string | null;
  readonly game: GameName | null;
  readonly zone: string | null;
  readonly stakes: Stakes | null;
  readonly currency: string | null;
  readonly bigBlind: number | null;
  readonly limit: Limit | null;
  readonly table: string | null;
  readonly tournament: string | null;
}

export const NO_SETTING: Setting = {
  file: '',
  isStored: false,
  site: null,
  game: null,
  zone: null,
  stakes: null,
  currency: null,
  bigBlind: null,
  limit: null,
  table: null,
  tournament: null,
};

/** What is true of a player in a hand: the bits of `Seat.facts`. */
export const FACT = {
  hero: 1 << 0,
  /** The name is only a position. */
  anonymous: 1 << 1,
  showdown: 1 << 2,
  wonShowdown: 1 << 3,
  /** Has an all-in EV. */
  allIn: 1 << 4,
  sawFlop: 1 << 5,
  showdownAfterFlop: 1 << 6,
  wonAfterFlop: 1 << 7,
  /** These two are `showdown` and `wonShowdown` again, in a hand that has statistics. */
  countedShowdown: 1 << 8,
  countedWin: 1 << 9,
} as const;

/** For each decision, the bit of `Seat.facts` for having had the chance. The next bit is for having taken it. */
export const CHANCE = {
  vpip: 1 << 10,
  pfr: 1 << 12,
  threeBet: 1 << 14,
  cbet: 1 << 16,
  rfi: 1 << 18,
  steal: 1 << 20,
  foldToSteal: 1 << 22,
  foldToThreeBet: 1 << 24,
  fourBet: 1 << 26,
  foldToCbet: 1 << 28,
} as const;

export const FACT_COUNT = 30;

export function factsOfChance(chance: number, isTaken: boolean): number {
  return isTaken ? chance | (chance << 1) : chance;
}

/** How much a hand tells. One from a history tells all; one from a stored line, what the release that wrote it knew. */
export const DEPTH = { results: 0, firstStatistics: 1, all: 2 } as const;

/** The facts that a hand can have, for each `DEPTH`. */
export const FACTS_AT_DEPTH: readonly number[] = [FACT.sawFlop - 1, CHANCE.rfi - 1, 2 ** FACT_COUNT - 1];

/** The facts that follow from how a hand ended. `sawFlop` is null in a hand without statistics. */
export function factsOfOutcome(showdown: boolean, won: boolean, sawFlop: boolean | null): number {
  let facts = showdown ? FACT.showdown | FACT.countedShowdown : 0;
  if (showdown && won) facts |= FACT.wonShowdown | FACT.countedWin;
  if (sawFlop) facts |= FACT.sawFlop | (showdown ? FACT.showdownAfterFlop : 0) | (won ? FACT.wonAfterFlop : 0);
  return sawFlop === null ? facts & FACTS_AT_DEPTH[DEPTH.results] : facts;
}

/** By the number of raises before the flop. The last stands for any more too. */
export const POT_TYPES = ['unraised', 'raised', '3bet', '4bet'] as const;
export type PotType = (typeof POT_TYPES)[number];

/** A list of cards as one number, a digit in base 64 for each, the first card lowest. No cards are 0. */
export type PackedCards = number;

const CARD_BASE = 64;

export function packCards(cards: readonly Card[]): PackedCards {
  let packed = 0;
  for (let at = cards.length - 1; at >= 0; at--) packed = packed * CARD_BASE + cards[at] + 1;
  return packed;
}

export function unpackCards(packed: PackedCards): Card[] {
  const cards: Card[] = [];
  for (let rest = packed; rest > 0; rest = Math.floor(rest / CARD_BASE)) cards.push((rest % CARD_BASE) - 1);
  return cards;
}

export function countCards(packed: PackedCards): number {
  let count = 0;
  for (let least = 1; packed >= least; least *= CARD_BASE) count++;
  return count;
}

export function cardNames(packed: PackedCards): string[] {
  return unpackCards(packed).map(cardName);
}

/** One player's part in a hand. Amounts are in the file's own unit, and NaN where they are not known. */
export class Seat {
  name = '';
  position: string | null = null;
  facts = 0;
  cards: PackedCards = 0;
  /** What the cards made at the showdown, in words. */
  made: string | null = null;
  stack = NaN;
  invested = NaN;
  collected = NaN;
  net = NaN;
  evNet = NaN;
  /** In the main pot of an all-in. */
  equity = NaN;
  /** In short deck, what `evNet` and `equity` would be if straights and trips ranked the other way. NaN if the same. */
  otherEvNet = NaN;
  otherEquity = NaN;
  /** From the flop on: bets and raises, and those together with calls and folds. */
  bets = 0;
  moves = 0;
}

/** A post or a decision. */
export interface ScoredAction {
  seat: number;
  street: Street;
  kind: ActionKind;
  /** What it added to the pot. */
  amount: number;
  /** The player's whole bet on the street, after it. */
  streetBet: number;
  /** The part of the player's bet that nobody called, on the last action with which they put chips in. */
  returned: number;
  isAllIn: boolean;
}

export const NO_ACTIONS: readonly ScoredAction[] = [];
export const NO_BOARDS: readonly PackedCards[] = [];

export class ScoredHand {
  setting = NO_SETTING;
  line = 0;
  id: string | null = null;
  status: 'scored' | 'skipped' | 'rejected' = 'scored';
  /** Why it was skipped or rejected. Such a hand has no seats. */
  reason: string | null = null;
  time: string | null = null;
  depth: number = DEPTH.all;
  /** The words of `IDENTITY`. */
  readonly identity = new Int32Array(5);
  board: PackedCards = 0;
  /** Of a hand that was run more than once. */
  otherBoards = NO_BOARDS;
  pot = NaN;
  rake = NaN;
  payoutMatches: boolean | null = null;
  /** Where betting closed, if the hand has an all-in EV. */
  allInStreet: Street | null = null;
  potType: PotType | null = null;
  /** In short deck, the rule by which the hand is valued, and whether its own payout shows that rule. */
  tripsBeatStraight = false;
  showsRule = false;
  /** Those who were dealt in, clockwise from the left of the button. */
  seats: readonly Seat[] = [];
  /** Only where they are asked for. */
  actions = NO_ACTIONS;
  private readonly tables: readonly (readonly Seat[])[];

  constructor() {
    const seats = Array.from({ length: MAX_SEATS }, () => new Seat());
    this.tables = Array.from({ length: MAX_SEATS + 1 }, (_, count) => seats.slice(0, count));
  }

  /** The seats still hold an earlier hand, and are to be filled. */
  seatPlayers(count: number): readonly Seat[] {
    this.seats = this.tables[count];
    return this.seats;
  }

  /** Makes this the place of a hand, or of a whole file, that is left out. */
  leaveOut(setting: Setting, line: number, id: string | null, status: 'skipped' | 'rejected', reason: string): this {
    this.setting = setting;
    this.line = line;
    this.id = id;
    this.status = status;
    this.reason = reason;
    this.time = this.payoutMatches = this.allInStreet = this.potType = null;
    this.board = 0;
    this.otherBoards = NO_BOARDS;
    this.actions = NO_ACTIONS;
    this.pot = this.rake = NaN;
    this.seatPlayers(0);
    return this;
  }
}

export function orNull(amount: number): number | null {
  return Number.isNaN(amount) ? null : amount;
}

export function isHero({ facts }: Seat): boolean {
  return (facts & FACT.hero) !== 0;
}

/** Where names are only positions, the hero is totalled as `Hero`. */
export function nameOf(seat: Seat): string {
  return seat.facts & FACT.anonymous && isHero(seat) ? 'Hero' : seat.name;
}

export function boardNames({ board, otherBoards }: ScoredHand): string[][] {
  return board === 0 ? [] : [board, ...otherBoards].map(cardNames);
}

/** In big blinds: the most that the player can lose to any one opponent. */
export function effectiveStack({ seats, setting }: ScoredHand, seat: Seat): number | null {
  let deepest = 0;
  for (const other of seats) if (other !== seat) deepest = Math.max(deepest, other.stack);
  // Rounded, since 0.3 / 0.1 is just under 3.
  return orNull(Math.round((Math.min(seat.stack, deepest) / (setting.bigBlind || NaN)) * 1e6) / 1e6);
}

/** An accent may be one character with its letter or two, whichever way the user typed it. */
export function spellingsOf(names: readonly string[]): string[] {
  return [...new Set(names.flatMap((name) => [name, name.normalize('NFC'), name.normalize('NFD')]))];
}

/** Marks the players who are called one of `names` as the heroes. With no names, the file's marks stay. */
export function markHeroes({ seats }: ScoredHand, names: readonly string[]): void {
  // Where the hero has no name, the file's own mark is all there is to go by.
  if (names.length === 0 || seats.some((seat) => seat.facts & FACT.anonymous && isHero(seat))) return;
  for (const seat of seats) seat.facts = names.includes(seat.name) ? seat.facts | FACT.hero : seat.facts & ~FACT.hero;
}
