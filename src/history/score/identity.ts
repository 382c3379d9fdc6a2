// How a hand is known again. Its fingerprint covers all that one file tells, the owner's cards too. Its key covers only
// what every player at the table saw and every stored line holds, so two players' copies of a hand have the same key.

import type { ActionKind, HandRecord } from '../model/record.js';
import { MAX_HAND_LENGTH } from '../model/record.js';
import { DEPTH, type ScoredHand } from './scored-hand.js';

/** The words of `ScoredHand.identity`. The fingerprint and the key take two each. */
export const IDENTITY = { fingerprint: 0, key: 2, details: 4 } as const;

/** A shorter id counts the hands of one session, so only the time and the table tell one session from the next. */
const SHORTEST_SERIAL_ID = 7;

const KINDS = ['ante', 'dead', 'small-blind', 'big-blind', 'straddle', 'fold', 'check', 'call', 'bet', 'raise'];

/** What is to be hashed. Gathering it first lets the hash itself run in registers. A hand has fewer words than letters. */
const words = new Int32Array(MAX_HAND_LENGTH);
const written = { count: 0 };
const hash = new Int32Array(2);

function addWord(word: number): void {
  words[written.count++] = word;
}

function addWhole(amount: number): void {
  addWord(amount | 0);
  if (amount >= 2 ** 32) addWord((amount / 2 ** 32) | 0);
}

/** To a ten-thousandth, which is finer than any chip that tells hands apart. */
function addAmount(amount: number): void {
  addWord((amount * 1e4 + 0.5) | 0);
}

function addText(text: string): void {
  const { length } = text;
  let { count } = written;
  words[count++] = length;
  for (let at = 1; at < length; at += 2) words[count++] = (text.charCodeAt(at - 1) << 16) | text.charCodeAt(at);
  if (length % 2 === 1) words[count++] = text.charCodeAt(length - 1);
  written.count = count;
}

/** A name's length and ends. Beside the id and the amounts that is enough, in a third of the time. */
function addOutline(name: string): void {
  const { length } = name;
  if (length < 2) addText(name);
  else
    addWord(
      (length << 24) ^ (name.charCodeAt(0) << 16) ^ (name.charCodeAt(length - 2) << 8) ^ name.charCodeAt(length - 1),
    );
}

/** Sites print the same hole cards in different orders. */
function addCardSet(cards: readonly number[]): void {
  let low = 0;
  let high = 0;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at];
    if (card < 32) low |= 1 << card;
    else high |= 1 << (card - 32);
  }
  addWord(low);
  addWord(high);
}

/**
 * Hashes the words that were added since the last call into two words of `out`, in two lanes of multiply and shift.
 * Each step can be undone, so inputs that differ in one word never collide.
 */
function finishHash(out: Int32Array, place: number): void {
  const { count } = written;
  let first = 0x243f6a88;
  let second = 0x13198a2e;
  for (let at = 0; at < count; at++) {
    const a = Math.imul(first ^ words[at], 0x85ebca6b);
    const b = Math.imul(second + words[at], 0xc2b2ae35);
    second = ((b ^ (b >>> 13)) + (a ^ (a >>> 15))) | 0;
    first = a ^ (a >>> 15) ^ Math.imul(second, 0x27d4eb2f);
  }
  out[place] = first;
  out[place + 1] = second;
  written.count = 0;
}

/** Fingerprints are stored and compared between releases, so what goes into one, and how, must never change. */
export function takeFingerprint({ site, id, players, boards, actions }: HandRecord, hand: ScoredHand): void {
  addText(site);
  addText(id ?? '');
  for (let at = 0; at < players.length; at++) {
    const { name, stack, cards } = players[at];
    addText(name);
    addWhole(stack ?? -1);
    addCardSet(cards);
  }
  for (let run = 0; run < boards.length; run++) addWord(boards[run].reduce((word, card) => (word << 6) | card, 1));
  for (let at = 0; at < actions.length; at++) {
    const { player, street, kind, amount } = actions[at];
    addWord((player.seat << 8) | (street << 4) | codeOf(kind));
    addWhole(amount);
  }
  addWord(actions.length);
  addWord(players.length);
  finishHash(hand.identity, IDENTITY.fingerprint);
}

/** Its place in `KINDS`, from 1. */
function codeOf(kind: ActionKind): number {
  let code = KINDS.length;
  while (code > 0 && KINDS[code - 1] !== kind) code--;
  return code;
}

/** At these sites the owner of a file is `Hero`, and has another name in everybody else's. */
export function hasAliases({ setting }: ScoredHand): boolean {
  return setting.site === 'ggpoker' || setting.site === 'clubgg';
}

/** Fills in the key, and the details: what copies also share, but the oldest stored lines lack. There they are 0. */
export function takeKey(hand: ScoredHand): void {
  const { id, time, seats, setting, identity } = hand;
  const isSerial = id !== null && id.length >= SHORTEST_SERIAL_ID;
  const hasNames = !hasAliases(hand);
  addText(setting.site ?? '');
  addText(id ?? '');
  // Each player's client may print the time in a zone of its own, so the time counts only where it is needed.
  if (!isSerial) addText(time ?? '');
  addWhole(hand.board);
  for (let at = 0; at < seats.length; at++) {
    if (hasNames) addOutline(seats[at].name);
    addAmount(seats[at].invested);
  }
  if (id === null && !time?.includes('T')) {
    // With no id and no time of day, only an exact copy is the same hand. With no cards either, even that happens by
    // chance, as when everybody folds twice, so the place in the file has to agree too.
    addWord(identity[IDENTITY.fingerprint]);
    addWord(identity[IDENTITY.fingerprint + 1]);
    if (hand.board === 0 && seats.every(({ cards }) => cards === 0)) addWhole(hand.line);
  }
  finishHash(identity, IDENTITY.key);
  for (let at = 0; at < seats.length; at++) addAmount(seats[at].stack);
  if (!isSerial) addText(setting.table ?? '');
  finishHash(hash, 0);
  identity[IDENTITY.details] = hand.depth === DEPTH.results ? 0 : hash[0] | 1;
}

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function hex(word: number): string {
  return (
    HEX_BYTES[word >>> 24] + HEX_BYTES[(word >>> 16) & 255] + HEX_BYTES[(word >>> 8) & 255] + HEX_BYTES[word & 255]
  );
}

export function fingerprintText({ identity }: ScoredHand): string {
  return hex(identity[IDENTITY.fingerprint]) + hex(identity[IDENTITY.fingerprint + 1]);
}

export function readFingerprint(text: string, { identity }: ScoredHand): void {
  identity[IDENTITY.fingerprint] = Number.parseInt(text.slice(0, 8), 16);
  identity[IDENTITY.fingerprint + 1] = Number.parseInt(text.slice(8), 16);
}

/** Different for any two hands that both count, which may share a fingerprint or a key, but not their whole identity. */
export function rowKeyOf({ identity }: ScoredHand): string {
  for (const word of identity) addWord(word);
  finishHash(hash, 0);
  return hex(hash[0]) + hex(hash[1]);
}
