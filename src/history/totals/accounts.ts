// Each player's totals, on one site and in one kind of money. Memory grows with the number of players, not of hands.
import type { Stakes } from '../model/record.js';
import { hasAliases } from '../score/identity.js';
import { DEPTH, FACT, FACTS_AT_DEPTH, isHero, nameOf, type ScoredHand, Seat } from '../score/scored-hand.js';
import type { Copies, Met } from './copies.js';
import { compareValues } from './order.js';
import { type Figures, Sums } from './sums.js';

/** Some sites give opponents new names at every table, which would fill any memory. A hero always has room. */
export const MAX_PLAYERS_TOTALLED = 500_000;

/** Amounts of different kinds are never added up. */
export interface MoneyKind {
  stakes: Stakes | null;
  currency: string | null;
}

export interface Room extends MoneyKind {
  site: string | null;
}

export interface AccountKey extends Room {
  name: string;
}

export interface PlayerTotals extends AccountKey, Figures {
  hero: boolean;
}

/** Equal for amounts that can be added up. Money without a name is worth something only at its own site. */
export function moneyKeyOf({ site, stakes, currency }: Room): string {
  return `${stakes} ${currency ?? (stakes === 'tournament' ? '' : site)}`;
}

interface RoomAccounts extends Room {
  key: string;
  moneyKey: string;
  byName: Map<string, Account>;
}

export class Account {
  readonly name: string;
  readonly room: RoomAccounts;
  readonly sums = new Sums();
  /** Only a hero has these: the hands in which they were followed, which groups and lists are made of. */
  followed: Sums | undefined = undefined;

  constructor(name: string, room: RoomAccounts) {
    this.name = name;
    this.room = room;
  }

  get hero(): boolean {
    return this.followed !== undefined;
  }

  /** The hands in which a hero was only one of the others, as in a friend's history. */
  unfollowed(): Sums | undefined {
    const { sums, followed } = this;
    return followed && sums.hands > followed.hands ? new Sums().addAll(sums).addAll(followed, -1) : undefined;
  }

  /** Leaves a hero only the hands in which they were followed. With none, they are one of the others. */
  dropUnfollowed(): void {
    if (this.followed?.hands === 0) this.followed = undefined;
    const rest = this.unfollowed();
    if (rest) this.sums.addAll(rest, -1);
  }

  totals(): PlayerTotals {
    const { site, stakes, currency } = this.room;
    return { name: this.name, site, stakes, currency, hero: this.hero, ...this.sums.figures() };
  }
}

export class Accounts {
  /** Whether a player has been turned away. */
  isFull = false;
  /** Of hands that do not count too. */
  readonly heroNames = new Set<string>();
  private readonly rooms = new Map<string, RoomAccounts>();
  private readonly most: number;
  private readonly all: Account[] = [];
  /** Hands in a row mostly share their setting, and so their room. */
  private last: { setting: Room; room: RoomAccounts } | undefined;

  constructor(most = MAX_PLAYERS_TOTALLED) {
    this.most = most;
  }

  /** Undefined for a player who is only numbered, or for whom there is no room. */
  of({ setting }: ScoredHand, seat: Seat): Account | undefined {
    if (seat.facts & FACT.anonymous && !isHero(seat)) return undefined;
    if (this.last?.setting !== setting) this.last = { setting, room: this.roomOf(setting) };
    const { room } = this.last;
    const name = nameOf(seat);
    const account = room.byName.get(name) ?? this.open(name, room, isHero(seat));
    if (account && isHero(seat) && !account.followed) {
      account.followed = new Sums();
      this.heroNames.add(account.name);
    }
    return account;
  }

  /**
   * For a hero's own copy of a hand that counts from another player's. The two can differ: a hand that was mucked after
   * an all-in has an EV only in its owner's file. The hero then gets what their own file says.
   */
  recount(account: Account, hand: ScoredHand, seat: Seat, copies: Copies, met: Met): void {
    const depth = copies.countedDepth(met);
    seat.facts &= FACTS_AT_DEPTH[depth];
    if (depth < DEPTH.all) seat.bets = seat.moves = 0;
    account.sums.add(hand, seat);
    // There the other copy knew them by another name, or by none.
    if (seat.facts & FACT.anonymous || hasAliases(hand)) return;
    const evNet = copies.countedEvNet(met, hand.seats.indexOf(seat));
    const wasAllIn = evNet !== undefined && seat.facts & FACT.showdown;
    const facts = wasAllIn ? seat.facts | FACT.allIn : seat.facts & ~FACT.allIn;
    account.sums.add(hand, Object.assign(new Seat(), seat, { facts, evNet: evNet ?? seat.net }), -1);
  }

  dropUnfollowed(): void {
    for (const account of this.all) account.dropUnfollowed();
  }

  /** Heroes first, then by the number of hands. */
  sorted(): Account[] {
    return this.all.filter(({ sums }) => sums.hands > 0).sort(compareAccounts);
  }

  private roomOf({ site, stakes, currency }: Room): RoomAccounts {
    const key = JSON.stringify([site, stakes, currency]);
    let room = this.rooms.get(key);
    if (!room) {
      room = { site, stakes, currency, key, moneyKey: moneyKeyOf({ site, stakes, currency }), byName: new Map() };
      this.rooms.set(key, room);
    }
    return room;
  }

  /** An accent may be one character with its letter or two, and both spellings lead to one account. */
  private open(spelling: string, room: RoomAccounts, isHero: boolean): Account | undefined {
    const name = spelling.normalize();
    let account = room.byName.get(name);
    if (!account) {
      if (this.all.length >= this.most && !isHero) {
        this.isFull = true;
        return undefined;
      }
      account = new Account(name, room);
      this.all.push(account);
    }
    room.byName.set(name, account).set(spelling, account);
    return account;
  }
}

export function compareAccounts(a: Account, b: Account): number {
  return (
    Number(b.hero) - Number(a.hero) ||
    b.sums.hands - a.sums.hands ||
    compareValues(a.name, b.name) ||
    compareValues(a.room.key, b.room.key)
  );
}
