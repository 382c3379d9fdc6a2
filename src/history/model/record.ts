// One hand in the terms that every format shares, and the limits on it.
import type { Card } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
import type { Street } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';

/** A whole number of `1 / scale` of the file's own unit: hundredths, unless the hand says otherwise. */
export type Amount = number;

export const HUNDREDTHS = 100;

/** Characters in one hand. A file with no hand in this many characters is no history. */
export const MAX_HAND_LENGTH = 1 << 20;
/** Characters in one line of a site's text. */
export const MAX_LINE_LENGTH = 1 << 14;
/** As many as one deck can serve. */
export const MAX_SEATS = 23;
export const MAX_NAME_LENGTH = 200;
export const MAX_ACTIONS = 2000;
export const MAX_BOARDS = 4;
/** In hundredths, ten trillion: sums of such amounts are still exact. */
export const MAX_AMOUNT = 1e15;

export type Stakes = 'cash' | 'tournament' | 'play';

/** In `english` a point is always the decimal one. In `local`, it marks thousands before three digits. */
export type Notation = 'english' | 'local';

/** Antes and dead money are no part of a player's bet on the street. */
export type PostKind = 'ante' | 'dead' | 'small-blind' | 'big-blind' | 'straddle';
export type ActionKind = PostKind | 'fold' | 'check' | 'call' | 'bet' | 'raise';

export interface RecordedAction {
  readonly player: RecordedPlayer;
  readonly street: Street;
  readonly kind: ActionKind;
  /** What the action added to the pot, never a street total. */
  readonly amount: Amount;
  /** The player's whole bet on the street, after the action. */
  readonly streetBet: Amount;
  /** All that the player has put in, after the action. */
  readonly putIn: Amount;
  /** No decision: a post, or what a site makes up for one and words as a call or a bet. */
  readonly forced: boolean;
}

export interface RecordedPlayer {
  readonly name: string;
  /** The place in the hand's `players`. */
  readonly index: number;
  /** The name is only a position, a number or an alias for this hand, so it stands for no one person. */
  anonymous: boolean;
  /** Seat numbers grow clockwise. */
  seat: number;
  /** Before the hand. */
  stack: Amount | null;
  hero: boolean;
  /** As many hole cards as are known. */
  cards: readonly Card[];
  showed: boolean;
  /** Gave up the hand at the showdown. */
  mucked: boolean;
  folded: boolean;
  /** False for a player who has a seat but sat the hand out. */
  dealtIn: boolean;
  /** What the player has bet on the current street, while the hand is being read. */
  streetBet: Amount;
  /** All that the player has put in, before any of it is returned. */
  putIn: Amount;
  /** An uncalled bet that the file says was returned. The ledger derives one that it leaves unsaid. */
  returned: Amount;
  /** From the pot, after rake. */
  collected: Amount;
  /** Paid by the site beside the pot, or charged if negative: cash-outs and insurance, but not bounties or prizes. */
  outside: Amount;
  /** Sold the hand to the site, so a pot that it wins is paid to nobody. */
  cashedOut: boolean;
}

/** Whether the action took the player's last chip. */
export function isAllIn({ player, amount, putIn }: RecordedAction): boolean {
  return amount > 0 && player.stack !== null && putIn >= player.stack;
}

/** One hand as its file tells it, in terms common to every format. Nothing in it has to be legal poker. */
export interface HandRecord {
  /** Where the hand starts. */
  readonly file: string;
  readonly line: number;
  /** Lower case, one word. */
  site: string;
  id: string | null;
  game: Game;
  limit: Limit | null;
  /** The table's name, as printed. */
  table: string | null;
  /** The tournament's id. */
  tournament: string | null;
  /** How many cards each player was dealt, where the file says. */
  holeCards: number | null;
  /** `2024-03-09T20:15:00`, as printed, in `zone`. */
  time: string | null;
  zone: string | null;
  stakes: Stakes | null;
  /** An ISO code; null for chips. */
  currency: string | null;
  /** How many of an `Amount` make one unit. */
  scale: number;
  /** If null, the largest big blind that was posted stands in. */
  bigBlind: Amount | null;
  /** The seat, which may be empty. If null, it is found from the blinds. */
  button: number | null;
  readonly players: RecordedPlayer[];
  readonly actions: RecordedAction[];
  /** Each in full, with the cards that it shares with the others. Empty if there was no flop. */
  readonly boards: Card[][];
  /** What the site added to the pot. */
  houseMoney: Amount;
  /** The winners of the main pot get the house money too, but `collected` leaves it out. */
  paysHouseMoneyApart: boolean;
  /** A player who cashed out is not marked, and has that sum as `collected`. */
  hidesCashOuts: boolean;
  /** All that the house took from the pot, fees included. If null, it is what the payouts leave, if that is believable. */
  rake: Amount | null;
  /** The site took a rake that the file does not give, and that the payouts may not show. */
  rakeUnknown: boolean;
  /** The printed pot, before rake, with or without the uncalled bet. It serves only as a check. */
  pot: Amount | null;
  /** How far the sums may be off because the file rounds its amounts. */
  rounding: Amount;
  /** `net`: `collected` is what the site paid. `none`: the file records no payout, so the rules settle the hand. */
  payouts: 'net' | 'none';
  /**
   * Whether `collected` includes an uncalled bet that was not `returned`. Unless it is true or false the sums decide,
   * and where an unprinted rake lets them fit either way, `usually` and `rarely` break the tie.
   */
  collectedIncludesUncalled: boolean | 'usually' | 'rarely' | null;
}

/** A site's name as one word in small letters, the same in either of Unicode's ways to write an accent. */
export function siteName(printed: string): string {
  return printed
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}
