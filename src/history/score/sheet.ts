// Scored hands as bytes: how they cross between threads, wait for later hands, and lie in the cache.
//
// A sheet holds some hundreds of hands, one after another, at about 130 bytes each. Numbers take as few bytes as they
// need. A name, a position or a setting is stored once and then goes by its number.
import type { ActionKind } from '../model/record.js';
import {
  isHero,
  NO_ACTIONS,
  NO_BOARDS,
  POT_TYPES,
  type ScoredAction,
  type ScoredHand,
  type Seat,
  type Setting,
} from './scored-hand.js';

export interface Sheet {
  count: number;
  bytes: Uint8Array;
  /** The id and the time of each hand, which no other hand shares, run together. */
  text: string;
  /** The first is null. */
  words: (string | null)[];
  settings: Setting[];
  /** Whether a file marks a hero but does not give their cards. */
  hasHeroWithoutCards: boolean;
}

/** Raise this with any change to what a sheet holds, so that no cache is read by the wrong layout. */
export const SHEET_LAYOUT = 3;
/** The end of the name of every file in a cache. No run reads one as a history, wherever it lies. */
export const CACHE_SUFFIX = '.runout-cache';

const STATUSES = ['scored', 'skipped', 'rejected'] as const;
const VERDICTS = [null, false, true] as const;
/** Which parts of a hand or a seat follow. Most players fold at no cost and show nothing. */
const HAND_HAS = { otherBoards: 1, actions: 2, trips: 4, rule: 8 } as const;
const SEAT_HAS = { money: 1, cards: 2, moves: 4, ev: 8, otherEv: 16 } as const;

/** An amount in whole hundredths is an even count, 0 for 0, then 2 for -0.01, 4 for 0.01. Any other is one of these. */
const UNKNOWN_AMOUNT = 1;
const DOUBLE_FOLLOWS = 3;
const MOST_HUNDREDTHS = 2 ** 28;
/** A count is below this, so that it stays a small integer. A `large` one is two counts. */
const COUNT_LIMIT = 2 ** 30;
/** More than any hand takes without its actions, and than any action does. */
const ROOM_FOR_A_HAND = 4096;
const RECENT_SETTINGS = 24;

function isSameSetting(a: Setting, b: Setting): boolean {
  return (
    a.table === b.table &&
    a.bigBlind === b.bigBlind &&
    a.file === b.file &&
    a.isStored === b.isStored &&
    a.site === b.site &&
    a.game === b.game &&
    a.zone === b.zone &&
    a.stakes === b.stakes &&
    a.currency === b.currency &&
    a.limit === b.limit &&
    a.tournament === b.tournament
  );
}

export class SheetWriter {
  private bytes = new Uint8Array(16 * ROOM_FOR_A_HAND);
  private view = new DataView(this.bytes.buffer);
  private end = 0;
  private hands = 0;
  private readonly texts: string[] = [];
  private readonly words: (string | null)[] = [null];
  private readonly numbers = new Map<string | null, number>([[null, 0]]);
  /** For each name or position, the one that last came after it. */
  private readonly followers = [0];
  private lastName = 0;
  private lastPosition = 0;
  private readonly settings: Setting[] = [];
  private hasHeroWithoutCards = false;

  add(hand: ScoredHand): void {
    this.makeRoom();
    this.hands++;
    this.setting(hand.setting);
    this.large(hand.line);
    this.text(hand.id);
    this.count(STATUSES.indexOf(hand.status));
    if (hand.status !== 'scored') {
      this.word(hand.reason);
      return;
    }
    this.text(hand.time);
    for (let at = 0; at < hand.identity.length; at++, this.end += 4)
      this.view.setInt32(this.end, hand.identity[at], true);
    this.count(hand.depth);
    this.large(hand.board);
    this.amount(hand.pot);
    this.amount(hand.rake);
    this.count(VERDICTS.indexOf(hand.payoutMatches));
    this.count(hand.allInStreet === null ? 0 : hand.allInStreet + 1);
    this.count(hand.potType === null ? 0 : POT_TYPES.indexOf(hand.potType) + 1);
    this.count(hand.seats.length);
    for (let at = 0; at < hand.seats.length; at++) this.seat(hand.seats[at]);
    const { otherBoards, actions } = hand;
    this.count(
      (otherBoards.length > 0 ? HAND_HAS.otherBoards : 0) |
        (actions.length > 0 ? HAND_HAS.actions : 0) |
        (hand.tripsBeatStraight ? HAND_HAS.trips : 0) |
        (hand.showsRule ? HAND_HAS.rule : 0),
    );
    if (otherBoards.length > 0) for (const count of [otherBoards.length, ...otherBoards]) this.large(count);
    if (actions.length > 0) this.actions(actions);
  }

  finish(): Sheet {
    return {
      count: this.hands,
      bytes: this.bytes.slice(0, this.end),
      text: this.texts.join(''),
      // A string that was cut from a file's text keeps all of that text alive; a copy does not.
      ...structuredClone({ words: this.words, settings: this.settings }),
      hasHeroWithoutCards: this.hasHeroWithoutCards,
    };
  }

  private seat(seat: Seat): void {
    const has =
      (seat.invested !== 0 || seat.collected !== 0 || seat.net !== 0 ? SEAT_HAS.money : 0) |
      (seat.cards !== 0 || seat.made !== null ? SEAT_HAS.cards : 0) |
      (seat.moves !== 0 ? SEAT_HAS.moves : 0) |
      (seat.evNet !== seat.net || !Number.isNaN(seat.equity) ? SEAT_HAS.ev : 0) |
      (Number.isNaN(seat.otherEvNet) ? 0 : SEAT_HAS.otherEv);
    if (isHero(seat) && seat.cards === 0) this.hasHeroWithoutCards = true;
    this.lastName = this.wordAfter(this.lastName, seat.name);
    this.lastPosition = this.wordAfter(this.lastPosition, seat.position);
    this.view.setInt32(this.end, seat.facts, true);
    this.end += 4;
    this.amount(seat.stack);
    this.count(has);
    if (has & SEAT_HAS.money) {
      this.amount(seat.invested);
      this.amount(seat.collected);
      this.amount(seat.net);
    }
    if (has & SEAT_HAS.cards) {
      this.large(seat.cards);
      this.word(seat.made);
    }
    if (has & SEAT_HAS.moves) {
      this.count(seat.bets);
      this.count(seat.moves);
    }
    if (has & SEAT_HAS.ev) this.allIn(seat.evNet, seat.equity);
    if (has & SEAT_HAS.otherEv) this.allIn(seat.otherEvNet, seat.otherEquity);
  }

  private allIn(evNet: number, equity: number): void {
    this.amount(evNet);
    this.amount(equity);
  }

  private actions(actions: readonly ScoredAction[]): void {
    this.large(actions.length);
    for (const { seat, street, kind, amount, streetBet, returned, isAllIn } of actions) {
      this.makeRoom();
      this.count(seat);
      this.count(street);
      this.word(kind);
      this.amount(amount);
      this.amount(streetBet);
      this.amount(returned);
      this.count(Number(isAllIn));
    }
  }

  /** Seven bits to a byte, the lowest first. The top bit says that more follow. */
  private count(count: number): void {
    let rest = count;
    for (; rest >= 0x80; rest >>>= 7) this.bytes[this.end++] = rest | 0x80;
    this.bytes[this.end++] = rest;
  }

  private large(count: number): void {
    const high = Math.floor(count / COUNT_LIMIT);
    this.count((count - high * COUNT_LIMIT) | 0);
    this.count(high | 0);
  }

  private amount(amount: number): void {
    const hundredths = Math.floor(amount * 100 + 0.5);
    if (hundredths / 100 === amount && Math.abs(hundredths) < MOST_HUNDREDTHS) {
      this.count((hundredths < 0 ? -4 * hundredths - 2 : 4 * hundredths) | 0);
    } else if (Number.isNaN(amount)) this.count(UNKNOWN_AMOUNT);
    else {
      this.count(DOUBLE_FOLLOWS);
      this.view.setFloat64(this.end, amount);
      this.end += 8;
    }
  }

  private text(text: string | null): void {
    this.count(text === null ? 0 : text.length + 1);
    if (text !== null) this.texts.push(text);
  }

  private word(word: string | null): void {
    this.count(word === null ? 0 : this.numberOf(word));
  }

  /** Names and positions mostly come in the same order as in the hand before, and then need not be looked up. */
  private wordAfter(last: number, word: string | null): number {
    if (this.words[this.followers[last]] !== word) this.followers[last] = this.numberOf(word);
    this.count(this.followers[last]);
    return this.followers[last];
  }

  private numberOf(word: string | null): number {
    let number = this.numbers.get(word);
    if (number === undefined) {
      number = this.words.push(word) - 1;
      this.followers.push(0);
      this.numbers.set(word, number);
    }
    return number;
  }

  private setting(setting: Setting): void {
    const { settings } = this;
    // A file may hold the hands of several tables in turn, so the last few are looked at.
    const oldest = Math.max(0, settings.length - RECENT_SETTINGS);
    let number = settings.length - 1;
    while (number >= oldest && !isSameSetting(setting, settings[number])) number--;
    this.count(number >= oldest ? number : settings.push(setting) - 1);
  }

  private makeRoom(): void {
    if (this.end + ROOM_FOR_A_HAND <= this.bytes.length) return;
    const full = this.bytes;
    this.bytes = new Uint8Array(2 * full.length);
    this.bytes.set(full);
    this.view = new DataView(this.bytes.buffer);
  }
}

/** Gives back the hands of a sheet in turn. Each method mirrors the writer's of the same name. */
export class SheetReader {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly texts: string;
  private readonly words: Sheet['words'];
  private readonly settings: Sheet['settings'];
  private at = 0;
  private textAt = 0;

  constructor({ bytes, text, words, settings }: Sheet) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.texts = text;
    this.words = words;
    this.settings = settings;
  }

  /** Fills `hand` with the next one. Returns false after the last. */
  read(hand: ScoredHand): boolean {
    if (this.at === this.bytes.length) return false;
    hand.setting = this.settings[this.count()];
    hand.line = this.large();
    hand.id = this.text();
    hand.status = STATUSES[this.count()];
    if (hand.status !== 'scored') {
      hand.leaveOut(hand.setting, hand.line, hand.id, hand.status, this.word() ?? '');
      return true;
    }
    hand.reason = null;
    hand.time = this.text();
    for (let at = 0; at < hand.identity.length; at++, this.at += 4)
      hand.identity[at] = this.view.getInt32(this.at, true);
    hand.depth = this.count();
    hand.board = this.large();
    hand.pot = this.amount();
    hand.rake = this.amount();
    hand.payoutMatches = VERDICTS[this.count()];
    const street = this.count();
    hand.allInStreet = street === 0 ? null : street - 1;
    const potType = this.count();
    hand.potType = potType === 0 ? null : POT_TYPES[potType - 1];
    const seats = hand.seatPlayers(this.count());
    for (let at = 0; at < seats.length; at++) this.seat(seats[at]);
    const has = this.count();
    hand.tripsBeatStraight = (has & HAND_HAS.trips) !== 0;
    hand.showsRule = (has & HAND_HAS.rule) !== 0;
    hand.otherBoards = has & HAND_HAS.otherBoards ? this.list(() => this.large()) : NO_BOARDS;
    hand.actions = has & HAND_HAS.actions ? this.list(() => this.action()) : NO_ACTIONS;
    return true;
  }

  private seat(seat: Seat): void {
    seat.name = this.word() as string;
    seat.position = this.word();
    seat.facts = this.view.getInt32(this.at, true);
    this.at += 4;
    seat.stack = this.amount();
    const has = this.count();
    seat.invested = has & SEAT_HAS.money ? this.amount() : 0;
    seat.collected = has & SEAT_HAS.money ? this.amount() : 0;
    seat.net = has & SEAT_HAS.money ? this.amount() : 0;
    seat.cards = has & SEAT_HAS.cards ? this.large() : 0;
    seat.made = has & SEAT_HAS.cards ? this.word() : null;
    seat.bets = has & SEAT_HAS.moves ? this.count() : 0;
    seat.moves = has & SEAT_HAS.moves ? this.count() : 0;
    seat.evNet = has & SEAT_HAS.ev ? this.amount() : seat.net;
    seat.equity = has & SEAT_HAS.ev ? this.amount() : NaN;
    seat.otherEvNet = has & SEAT_HAS.otherEv ? this.amount() : NaN;
    seat.otherEquity = has & SEAT_HAS.otherEv ? this.amount() : NaN;
  }

  private action(): ScoredAction {
    return {
      seat: this.count(),
      street: this.count(),
      kind: this.word() as ActionKind,
      amount: this.amount(),
      streetBet: this.amount(),
      returned: this.amount(),
      isAllIn: this.count() === 1,
    };
  }

  private list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.large() }, readItem);
  }

  private count(): number {
    let byte = this.bytes[this.at++];
    let count = byte & 0x7f;
    for (let shift = 7; byte >= 0x80; shift += 7) {
      byte = this.bytes[this.at++];
      count |= (byte & 0x7f) << shift;
    }
    return count;
  }

  private large(): number {
    return this.count() + this.count() * COUNT_LIMIT;
  }

  private amount(): number {
    const code = this.count();
    if ((code & 1) === 0) return (code & 2 ? ~(code >> 2) : code >> 2) / 100;
    if (code === UNKNOWN_AMOUNT) return NaN;
    this.at += 8;
    return this.view.getFloat64(this.at - 8);
  }

  private text(): string | null {
    const length = this.count() - 1;
    if (length < 0) return null;
    this.textAt += length;
    return this.texts.slice(this.textAt - length, this.textAt);
  }

  private word(): string | null {
    return this.words[this.count()];
  }
}
