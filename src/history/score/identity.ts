// How a hand is known again. Its fingerprint covers all that one file tells, the owner's cards too. Its key covers only
// what every player at the table saw and every stored line holds, so two players' copies of a hand have the same key.
import type { ActionKind, HandRecord } from '../model/record.js';
import { DEPTH, type ScoredHand } from './scored-hand.js';

/** The words of `ScoredHand.identity`. The fingerprint and the key take two each. */
export const IDENTITY = { fingerprint: 0, key: 2, details: 4 } as const;

/** A shorter id counts the hands of one session, so only the time and the table tell one session from the next. */
const SHORTEST_SERIAL_ID = 7;
/** There the owner of a file is `Hero`, and has another name in everybody else's. */
const SITES_OF_ALIASES = ['ggpoker', 'clubgg'];

const KIND_CODES: Record<ActionKind, number> = {
  ante: 1,
  dead: 2,
  'small-blind': 3,
  'big-blind': 4,
  straddle: 5,
  fold: 6,
  check: 7,
  call: 8,
  bet: 9,
  raise: 10,
};

/** Two 32-bit lanes of multiply and shift. Each step can be undone, so inputs that differ in one word never collide. */
const lanes = new Int32Array(2);

function startHash(): void {
  lanes[0] = 0x243f6a88;
  lanes[1] = 0x13198a2e;
}

function addWord(word: number): void {
  const a = Math.imul(lanes[0] ^ word, 0x85ebca6b);
  const b = Math.imul(lanes[1] + word, 0xc2b2ae35);
  lanes[1] = (b ^ (b >>> 13)) + (a ^ (a >>> 15));
  lanes[0] = a ^ (a >>> 15) ^ Math.imul(lanes[1], 0x27d4eb2f);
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
  addWord(text.length);
  for (let at = 1; at < text.length; at += 2) addWord((text.charCodeAt(at - 1) << 16) | text.charCodeAt(at));
  if (text.length % 2 === 1) addWord(text.charCodeAt(text.length - 1));
}

/** Sites print the same hole cards in different orders. */
function addCardSet(cards: readonly number[]): void {
  let low = 0;
  let high = 0;
  for (const card of cards) {
    if (card < 32) low |= 1 << card;
    else high |= 1 << (card - 32);
  }
  addWord(low);
  addWord(high);
}

function storeHash({ identity }: ScoredHand, at: number): void {
  identity[at] = lanes[0];
  identity[at + 1] = lanes[1];
}

/** Fingerprints are stored and compared between releases, so what goes into one, and how, must never change. */
export function takeFingerprint(record: HandRecord, hand: ScoredHand): void {
  startHash();
  addText(record.site);
  addText(record.id ?? '');
  for (const player of record.players) {
    addText(player.name);
    addWhole(player.stack ?? -1);
    addCardSet(player.cards);
  }
  for (const board of record.boards) {
    let word = 1;
    for (const card of board) word = (word << 6) | card;
    addWord(word);
  }
  for (const { player, street, kind, amount } of record.actions) {
    addWord((player.seat << 8) | (street << 4) | KIND_CODES[kind]);
    addWhole(amount);
  }
  addWord(record.actions.length);
  addWord(record.players.length);
  storeHash(hand, IDENTITY.fingerprint);
}

export function hasAliases({ setting }: ScoredHand): boolean {
  return SITES_OF_ALIASES.includes(setting.site ?? '');
}

/** Fills in the key, and the details: what copies also share, but the oldest stored lines lack. There they are 0. */
export function takeKey(hand: ScoredHand): void {
  const { id, time, seats, setting, identity } = hand;
  const isSerial = id !== null && id.length >= SHORTEST_SERIAL_ID;
  const hasNames = !hasAliases(hand);
  startHash();
  addText(setting.site ?? '');
  addText(id ?? '');
  // Each player's client may print the time in a zone of its own, so the time counts only where it is needed.
  if (!isSerial) addText(time ?? '');
  addWhole(hand.board);
  for (const seat of seats) {
    if (hasNames) addText(seat.name);
    addAmount(seat.invested);
  }
  if (id === null && !time?.includes('T')) {
    // With no id and no time of day, only an exact copy is the same hand. With no cards either, even that happens by
    // chance, as when everybody folds twice, so the place in the file has to agree too.
    addWord(identity[IDENTITY.fingerprint]);
    addWord(identity[IDENTITY.fingerprint + 1]);
    if (hand.board === 0 && seats.every(({ cards }) => cards === 0)) addWhole(hand.line);
  }
  storeHash(hand, IDENTITY.key);
  for (const seat of seats) addAmount(seat.stack);
  if (!isSerial) addText(setting.table ?? '');
  identity[IDENTITY.details] = hand.depth === DEPTH.results ? 0 : lanes[0] | 1;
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
  startHash();
  for (const word of identity) addWord(word);
  return hex(lanes[0]) + hex(lanes[1]);
}
