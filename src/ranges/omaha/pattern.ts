// From the text of one pattern to its hands, in two steps. First it is spelled out into rows of slots that a hand's cards
// must fill: `AxKx-QxJx` is three rows of two slots. Then a `Matcher` finds the hands that fill each row.
import { ACE, RANK_COUNT, SUIT_COUNT } from '../../cards/card.js';
import { ALL_RANKS, choose, highestRank } from '../../cards/card-set.js';
import { describeCharacter, rankAt, suitAt } from '../../cards/parse.js';
import { cached } from '../../support/collections.js';
import type { RunoutError } from '../../support/errors.js';
import { Gatherer, type HandSet, type SuitChoices, type SuitTables } from '../sets/hand-set.js';
import { forEachRankSet, rankAtPosition } from '../sets/packed-hands.js';

const ANY_SUIT = -1;
const FIRST_SUIT_VARIABLE = SUIT_COUNT;
export const SUIT_VARIABLES = 'wxyz';

/** What one card of the hand must be. */
export interface Slot {
  /** A bit for each rank that will do. */
  readonly ranks: number;
  /** A letter, or empty. */
  readonly rankVariable: string;
  /** A suit, a suit variable or `ANY_SUIT`. */
  readonly suit: number;
  /** Written outside brackets. No variable can stand for such a rank or suit: in `ARR`, R is not an ace. */
  readonly isRankBare: boolean;
  readonly isSuitBare: boolean;
}

export type Row = readonly Slot[];

/** How to refuse a pattern, and to keep it within bounds as it is spelled out. */
export interface Checks {
  fail(cause: string): RunoutError;
  checkSize(rows: number, cards: number): void;
}

const MACROS: Readonly<Record<string, string>> = {
  b: 'A-J',
  m: 'T-7',
  z: '6-2',
  n: 'K-9',
  f: 'K-J',
  r: 'A-T',
  l: 'A,8-2',
  w: 'A,5-2',
  '0g': 'AKQJ-',
  '1g': 'AKQT-,AKJT-,AQJT-',
  '2g': 'AKQ9-,AKT9-,AJT9-',
};

const FORMS = 'write patterns such as AA, AxKx, KQJT-T987 or [A-J][2-5]';
const TOKEN = /\[[^\]]*\]|\$(?:\dg|.)?|./gisu;
const FREE_SLOT: Slot = { ranks: ALL_RANKS, rankVariable: '', suit: ANY_SUIT, isRankBare: false, isSuitBare: false };

/** A hand fits the pattern if it fills any of the rows. */
export function rowsOf(text: string, checks: Checks): Row[] {
  const outside = text.replace(/\[[^\]]*\]|\$(?:\dg|.)/gi, '[]');
  if (!/[+-]/.test(outside)) return sequenceRows(text, checks);
  if (outside.includes('[')) throw checks.fail('a span cannot hold brackets or macros; put it in its own, as in [T+]A');
  const [, first, sign, last] = /^([^+-]+)(\+$|-)([^+-]*)$/.exec(text) ?? [];
  if (!first) throw checks.fail('a span has two ends, as in TT-77, or one and then "+" or "-"');
  const [start] = sequenceRows(first, checks);
  return last ? rowsBetween(start, sequenceRows(last, checks)[0], checks) : rowsFrom(start, sign, checks);
}

function sequenceRows(text: string, checks: Checks): Row[] {
  let rows: Row[] = [[]];
  for (const token of text.match(TOKEN) ?? []) {
    const suit = suitOfToken(token);
    if (suit !== ANY_SUIT) rows = rows.map((row) => withSuit(row, suit));
    else {
      const endings = /^[[$]/.test(token) ? listRows(token, checks) : [[rankSlot(token, checks)]];
      checks.checkSize(rows.length * endings.length, 0);
      rows = rows.flatMap((row) => endings.map((ending) => [...row, ...ending]));
    }
    for (const row of rows) checks.checkSize(rows.length, row.length);
  }
  return rows;
}

function suitOfToken(token: string): number {
  const variable = SUIT_VARIABLES.indexOf(token.toLowerCase());
  return variable >= 0 ? FIRST_SUIT_VARIABLE + variable : suitAt(token, 0);
}

/** A suit joins the rank just before it. */
function withSuit(row: Row, suit: number): Row {
  const last = row.at(-1);
  const joins = last?.suit === ANY_SUIT;
  return [...(joins ? row.slice(0, -1) : row), { ...(joins ? last : FREE_SLOT), suit, isSuitBare: true }];
}

function rankSlot(token: string, checks: Checks): Slot {
  const rank = rankAt(token, 0);
  if (rank >= 0) return { ...FREE_SLOT, ranks: 1 << rank, isRankBare: true };
  if (token === '*') return FREE_SLOT;
  if (/^[a-z]$/i.test(token)) return { ...FREE_SLOT, rankVariable: token.toUpperCase() };
  throw checks.fail(`${describeCharacter(token, 0)} is neither a rank nor a suit; ${FORMS}`);
}

function listRows(token: string, checks: Checks): Row[] {
  const list = token[0] === '[' ? token.slice(1, -1) : MACROS[token.slice(1).toLowerCase()];
  if (list === undefined) {
    throw checks.fail(
      `there is no macro ${token}; use $ds $ss $np $op $tp $nt $rb $0g $1g $2g $B $M $Z $N $F $R $L $W`,
    );
  }
  const items = list.split(',');
  if (items.includes('')) throw checks.fail(`${token} lacks a card; write a list as [A,K,2s], and a span as [A-J]`);
  checks.checkSize(items.length, 0);
  const rows = items.flatMap((item) => rowsOf(item, checks));
  return mergeRanks(rows.map((row) => row.map((slot) => ({ ...slot, isRankBare: false, isSuitBare: false }))));
}

/** Single cards that differ only in rank become one slot, so that `[2+][2+][2+]` is one row and not 2,197. */
function mergeRanks(rows: readonly Row[]): Row[] {
  const isPlainCard = (row: Row): boolean => row.length === 1 && row[0].rankVariable === '';
  const bySuit = new Map<number, Slot>();
  for (const [slot] of rows.filter(isPlainCard)) {
    bySuit.set(slot.suit, { ...slot, ranks: slot.ranks | (bySuit.get(slot.suit)?.ranks ?? 0) });
  }
  return [...Array.from(bySuit.values(), (slot) => [slot]), ...rows.filter((row) => !isPlainCard(row))];
}

function rankIn({ ranks }: Slot): number {
  return highestRank(ranks);
}

/** `count` rows after `start`, in each of which slot n has moved on by `moves[n]` ranks. */
function steps(start: Row, moves: readonly number[], count: number): Row[] {
  return Array.from({ length: count + 1 }, (_, step) =>
    start.map((slot, at) => (moves[at] ? { ...slot, ranks: 1 << (rankIn(slot) + step * moves[at]) } : slot)),
  );
}

/** All ranks step together, until one meets the ace or the two. */
function rowsFrom(start: Row, sign: string, checks: Checks): Row[] {
  const ranks = start.filter(({ isRankBare }) => isRankBare).map(rankIn);
  if (ranks.length === 0) throw checks.fail(`"${sign}" needs a rank to step from, as in TT+ or 9876-`);
  const moves = start.map(({ isRankBare }) => (isRankBare ? Number(`${sign}1`) : 0));
  return steps(start, moves, sign === '+' ? ACE - Math.max(...ranks) : Math.min(...ranks));
}

/** The ranks that differ step together. */
function rowsBetween(start: Row, end: Row, checks: Checks): Row[] {
  const shapeOf = (row: Row): string => row.map((slot) => [slot.isRankBare, slot.rankVariable, slot.suit]).join();
  if (shapeOf(start) !== shapeOf(end)) {
    throw checks.fail('both ends of a span need as many cards, with the same suits, as in KhQh-Kh5h');
  }
  const gaps = start.map((slot, at) => rankIn(end[at]) - rankIn(slot));
  const distance = gaps.find((gap) => gap !== 0) ?? 0;
  if (gaps.some((gap) => gap !== 0 && gap !== distance)) {
    throw checks.fail('the ranks that differ must step together, as in KQJT-T987 or AAJT-AA87');
  }
  return steps(start, gaps.map(Math.sign), Math.abs(distance));
}

// Ranks and suits are matched apart. The row `AxKx` can be seated among the ranks AAK7 in two ways, one for each ace.
// Each way demands that two positions share a suit, and the choices of suits that do are a few operations on bits.

/** A demand says what suit each position must have: in four bits, 0 for any, or else one more than a slot's `suit`. */
const DEMAND_BITS = 4;

function hasOneRank({ ranks }: Slot): boolean {
  return (ranks & (ranks - 1)) === 0;
}

/** How many sets of ranks matching the row has to look at. */
export function costOf(row: Row, holeCards: number): number {
  const open = holeCards - row.filter(hasOneRank).length;
  return choose(RANK_COUNT + open - 1, open);
}

export class Matcher {
  readonly #tables: SuitTables;
  readonly #choicesByDemand = new Map<number, SuitChoices>();

  constructor(tables: SuitTables) {
    this.#tables = tables;
  }

  /** The hands that fill any of the rows. It may leave out those that are not in `among`. */
  handsOf(rows: readonly Row[], among?: HandSet): HandSet {
    const found = new Gatherer();
    for (const row of rows) this.#addMatches(row, found, among);
    return found.hands;
  }

  #addMatches(written: Row, found: Gatherer, among?: HandSet): void {
    const { holeCards } = this.#tables;
    const bareRanks = written.reduce((ranks, slot) => ranks | (slot.isRankBare ? slot.ranks : 0), 0);
    const bareSuits = written.reduce((suits, slot) => suits | (slot.isSuitBare ? 1 << slot.suit : 0), 0);
    const row = written.map((slot) => (slot.rankVariable ? { ...slot, ranks: slot.ranks & ~bareRanks } : slot));
    const slotsByRank = Array.from({ length: RANK_COUNT }, (_, rank) =>
      row.reduce((slots, { ranks }, at) => slots | (((ranks >> rank) & 1) << at), 0),
    );
    // AK72 and AK83 match `AxKx` with the same suits: they are paired alike, and each position fits the same slots.
    const known = new Map<number, SuitChoices>();
    const match = (ranks: number): void => {
      let likeness = 0;
      for (let position = 0, previous = -1; position < holeCards; position++) {
        const rank = rankAtPosition(ranks, position);
        likeness = likeness * (2 << row.length) + 2 * slotsByRank[rank] + Number(rank === previous);
        previous = rank;
      }
      const suits = cached(known, likeness, () => this.#suitsFor(row, ranks, bareSuits % (1 << SUIT_COUNT)));
      found.add(ranks, suits);
    };
    const fixed = row.filter(hasOneRank).map(rankIn);
    if (among && among.size < costOf(row, holeCards)) for (const ranks of among.keys()) match(ranks);
    else forEachRankSet(fixed, holeCards, match);
  }

  #suitsFor(row: Row, ranks: number, bareSuits: number): SuitChoices {
    let choices = 0n;
    for (const demand of demandsOf(row, ranks, this.#tables.holeCards)) {
      const key = (demand << SUIT_COUNT) | bareSuits;
      choices |= cached(this.#choicesByDemand, key, () => this.#meeting(demand, 0, bareSuits, []));
    }
    return choices & this.#tables.possible(ranks);
  }

  /** The choices that meet a demand from `position` on. `bound` has the suit of each variable so far. */
  #meeting(demand: number, position: number, takenSuits: number, bound: readonly number[]): SuitChoices {
    if (position === this.#tables.holeCards) return this.#tables.all;
    const wanted = ((demand >> (DEMAND_BITS * position)) & 0b1111) - 1;
    if (wanted === ANY_SUIT) return this.#meeting(demand, position + 1, takenSuits, bound);
    const withSuit = this.#tables.withSuit[position];
    const settled = wanted < FIRST_SUIT_VARIABLE ? wanted : bound[wanted];
    if (settled !== undefined) return withSuit[settled] & this.#meeting(demand, position + 1, takenSuits, bound);
    let choices = 0n;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (takenSuits & (1 << suit)) continue;
      const binding = Object.assign([...bound], { [wanted]: suit });
      choices |= withSuit[suit] & this.#meeting(demand, position + 1, takenSuits | (1 << suit), binding);
    }
    return choices;
  }
}

/** One demand for each way to seat the slots among `ranks`, each at a position of its own whose rank it takes. */
function demandsOf(row: Row, ranks: number, holeCards: number): Set<number> {
  const demands = new Set<number>();
  const asksNoSuit = row.every(({ suit }) => suit === ANY_SUIT);
  const seated: number[] = [];
  const seat = (at: number, taken: number, demand: number): void => {
    if (at === row.length) {
      demands.add(demand);
      return;
    }
    for (let position = 0; position < holeCards && !(asksNoSuit && demands.size > 0); position++) {
      seated[at] = rankAtPosition(ranks, position);
      if (taken & (1 << position) || !(row[at].ranks & (1 << seated[at])) || !agrees(row, seated, at)) continue;
      seat(at + 1, taken | (1 << position), demand | ((row[at].suit + 1) << (DEMAND_BITS * position)));
    }
  };
  seat(0, 0, 0);
  return demands;
}

/** Whether slot `at` has the same rank as the earlier slots with its variable, and another than those with others. */
function agrees(row: Row, seated: readonly number[], at: number): boolean {
  const variable = row[at].rankVariable;
  for (let earlier = 0; variable && earlier < at; earlier++) {
    const other = row[earlier].rankVariable;
    if (other && (other === variable) !== (seated[earlier] === seated[at])) return false;
  }
  return true;
}
