import { CARD_COUNT, type Card } from '../../cards/card.js';
import { type Game, gameOf } from '../../evaluator/games.js';
import { BOARD_SIZES, FLOP, PREFLOP, type Street } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';
import { quote } from '../../support/errors.js';
import {
  type ActionKind,
  type Amount,
  type HandRecord,
  HUNDREDTHS,
  MAX_ACTIONS,
  MAX_AMOUNT,
  MAX_BOARDS,
  MAX_NAME_LENGTH,
  MAX_SEATS,
  type Notation,
  type RecordedAction,
  type RecordedPlayer,
  type Stakes,
} from './record.js';
import { reject } from './refusal.js';

const HOLDEM = gameOf();
const NO_CARDS: readonly Card[] = [];

function isPost(kind: ActionKind): boolean {
  return kind !== 'fold' && kind !== 'call' && kind !== 'check' && kind !== 'raise' && kind !== 'bet';
}

/** A hand record that a format fills in, line by line. Set `id` first: it also names a hand that is refused. */
export class HandBuilder implements HandRecord {
  readonly file: string;
  readonly line: number;
  site: string;
  id: string | null = null;
  game: Game = HOLDEM;
  limit: Limit | null = null;
  table: string | null = null;
  tournament: string | null = null;
  holeCards: number | null = null;
  time: string | null = null;
  zone: string | null = null;
  stakes: Stakes | null = null;
  currency: string | null = null;
  scale: number = HUNDREDTHS;
  bigBlind: Amount | null = null;
  button: number | null = null;
  readonly players: RecordedPlayer[] = [];
  readonly actions: RecordedAction[] = [];
  readonly boards: Card[][] = [];
  houseMoney: Amount = 0;
  paysHouseMoneyApart = false;
  hidesCashOuts = false;
  rake: Amount | null = null;
  rakeUnknown = false;
  pot: Amount | null = null;
  rounding: Amount = 0;
  payouts: HandRecord['payouts'] = 'net';
  collectedIncludesUncalled: HandRecord['collectedIncludesUncalled'] = null;
  /** How the file writes its amounts. */
  notation: Notation = 'local';
  /** Those whose cards are given at the deal. */
  readonly dealtTo: RecordedPlayer[] = [];
  /** The street that the next action belongs to. */
  street: Street = PREFLOP;
  /** Where the text runs on into something that is neither this hand nor known noise. */
  overrun: number | null = null;
  /** For a language or layout that is known only in part: the likely cause, if the hand is rejected. */
  doubt: string | null = null;
  /** The first letter of each player's name. Comparing these first is several times as quick as comparing names. */
  readonly initials: number[] = [];

  constructor(site: string, file: string, line: number) {
    this.file = file;
    this.line = line;
    this.site = site;
  }

  seat(seat: number, name: string, stack: Amount | null): RecordedPlayer {
    if (name === '') reject(`the player in seat ${seat} has no name`);
    if (name.length > MAX_NAME_LENGTH) reject(`the name ${quote(name)} is over ${MAX_NAME_LENGTH} characters long`);
    if (!Number.isInteger(seat)) reject(`the seat of ${quote(name)} has no number`);
    if (this.players.length === MAX_SEATS) reject(`more than ${MAX_SEATS} players are seated`);
    if (this.named(name)) reject(`two players are called ${quote(name)}`);
    const player: RecordedPlayer = {
      name,
      index: this.players.length,
      anonymous: false,
      seat,
      stack,
      hero: false,
      cards: NO_CARDS,
      showed: false,
      mucked: false,
      folded: false,
      dealtIn: false,
      streetBet: 0,
      putIn: 0,
      returned: 0,
      collected: 0,
      outside: 0,
      cashedOut: false,
    };
    this.players.push(player);
    this.initials.push(name.charCodeAt(0));
    return player;
  }

  named(name: string): RecordedPlayer | undefined {
    const { players, initials } = this;
    const initial = name === '' ? 0 : name.charCodeAt(0);
    for (let at = 0; at < players.length; at++)
      if (initials[at] === initial && players[at].name === name) return players[at];
    return undefined;
  }

  /** `amount` is what the player adds. */
  act(player: RecordedPlayer, kind: ActionKind, amount: Amount = 0, forced = isPost(kind)): void {
    if (!Number.isInteger(amount) || amount < 0) reject(`${quote(player.name)} cannot put in ${amount / this.scale}`);
    if (amount > MAX_AMOUNT) reject(`${quote(player.name)} puts in more than the limit of ${MAX_AMOUNT / this.scale}`);
    if (this.actions.length === MAX_ACTIONS) reject(`the hand has more than ${MAX_ACTIONS} actions`);
    player.dealtIn = true;
    if (kind === 'fold') player.folded = true;
    else if (kind !== 'ante' && kind !== 'dead') player.streetBet += amount;
    player.putIn += amount;
    const { streetBet, putIn } = player;
    this.actions.push({ player, street: this.street, kind, amount, streetBet, putIn, forced });
  }

  /** `total` is the player's whole bet on this street. */
  actTo(player: RecordedPlayer, kind: ActionKind, total: Amount): void {
    this.act(player, kind, total - player.streetBet);
  }

  /** Puts `parts` in the place of an action that later lines have shown to mean something else. */
  amend(
    action: RecordedAction,
    ...parts: (Pick<RecordedAction, 'kind' | 'amount'> & { player?: RecordedPlayer })[]
  ): void {
    const { street } = this;
    this.street = PREFLOP;
    for (const player of this.players) player.streetBet = player.putIn = 0;
    for (const taken of this.actions.splice(0)) {
      this.startStreet(taken.street);
      for (const { kind, amount, player = taken.player } of taken === action ? parts : [taken]) {
        this.act(player, kind, amount, taken.forced || isPost(kind));
      }
    }
    this.startStreet(street);
  }

  /** All that the players have collected. */
  paidOut(): Amount {
    let paid = 0;
    for (const { collected } of this.players) paid += collected;
    return paid;
  }

  /** The greatest bet on this street. */
  topBet(): Amount {
    return this.players.reduce((top, player) => Math.max(top, player.streetBet), 0);
  }

  hasPosted(kind: ActionKind): boolean {
    return this.actions.some((action) => action.kind === kind);
  }

  /** Adds to what is known of a player's hole cards. */
  reveal(player: RecordedPlayer, cards: readonly Card[]): void {
    if (cards.length > CARD_COUNT) reject(`${quote(player.name)} holds more cards than a deck`);
    const known = player.cards;
    player.cards = known.length === 0 ? cards : [...known, ...cards.filter((card) => !known.includes(card))];
  }

  show(player: RecordedPlayer, cards: readonly Card[]): void {
    this.reveal(player, cards);
    player.showed = true;
  }

  /** Moves the betting on. A street that has been reached already, as on a second board, changes nothing. */
  startStreet(street: Street): void {
    if (street <= this.street) return;
    this.street = street;
    for (const player of this.players) player.streetBet = 0;
  }

  /** Starts `street`. `cards` end with its new cards; the earlier ones may be left out. `run` counts boards from 0. */
  deal(street: Street, cards: readonly Card[], run = 0): void {
    if (run >= MAX_BOARDS) reject(`the hand has more than ${MAX_BOARDS} boards`);
    if (run > this.boards.length) reject(`board ${run + 1} cannot follow board ${this.boards.length}`);
    this.startStreet(street);
    const shared = BOARD_SIZES[street] - cards.length;
    const earlier = this.boards[run] ?? this.boards[0] ?? NO_CARDS;
    if (shared < 0 || shared > earlier.length || cards.length === 0 || (street === FLOP && shared > 0)) {
      reject('the board has cards missing or too many');
    }
    this.boards[run] = shared === 0 ? [...cards] : [...earlier.slice(0, shared), ...cards];
  }
}
