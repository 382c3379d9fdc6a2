// The Poker Hand History format: TOML, with the players listed clockwise from the left of the button.
import { parse, TomlError } from 'smol-toml';
import { type Card, cardName } from '../../cards/card.js';
import { tryCards } from '../../cards/parse.js';
import { type GameName, gameOf } from '../../evaluator/games.js';
import { BOARD_SIZES, FLOP, RIVER } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';
import { quote } from '../../support/errors.js';
import { HandBuilder } from '../model/builder.js';
import { type ActionKind, type Amount, HUNDREDTHS, MAX_SEATS, type RecordedPlayer, siteName } from '../model/record.js';
import { reject, skip } from '../model/refusal.js';
import { currencyOf, readTime, scaled, scaleFor } from './grammar/terms.js';

const MAX_NESTING = 32;
/** A variant's code is its limit, then its game. */
const LIMITS = new Map<string, Limit>(Object.entries({ N: 'no-limit', P: 'pot-limit', F: 'fixed-limit' } as const));
const GAMES = new Map<string, GameName>(
  Object.entries({ T: 'holdem', S: 'shortdeck', O: 'omaha', 'O/8': 'omaha-hilo' } as const),
);
const AMOUNT_LISTS = ['antes', 'blinds_or_straddles', 'starting_stacks', 'finishing_stacks', 'winnings'];
/** A name that only repeats the player's place. */
const NUMBERED = /^(?:p|player|seat) ?(\d+)$/i;
const KEY = /(?:^|\n)[ \t]*["']?\w+["']?[ \t]*=/;
const CLOSED_VALUE = /^\w+ ?= ?(?:\[[^[\]\n]*\]|"[^"\n]*"|'[^'\n]*')(?=[^\s,"'\]]|\ufeff)/;

export function parsePhh(text: string, hand: HandBuilder): void {
  const fields = readFields(hand, text);
  readDetails(hand, fields);
  readVariant(hand, fields.variant);
  if (!Array.isArray(fields.actions)) reject('the hand has no actions');
  const actions = fields.actions.map((action) => wordsOf(action)).filter((words) => words.length > 0);
  const bets = actions.map((words) => (words[1] === 'cbr' ? Number(words[2]) : 0));
  hand.scale = scaleFor([...AMOUNT_LISTS.flatMap((key) => fields[key]), ...bets]);
  // Thirds of a chip cannot be written in full.
  if (hand.scale > HUNDREDTHS) hand.rounding = MAX_SEATS;
  const play = new Play(hand, fields, actions, deadPosters(fields, actions, hand.scale));
  readPayouts(hand, play, fields);
  const hero = play.holders.size === 1 ? [...play.holders][0] : hand.named('Hero');
  if (hero) hero.hero = true;
}

function readFields(hand: HandBuilder, text: string): Fields {
  const whole = parsed(text);
  if (!(whole instanceof TomlError)) return whole;
  const lines = text.split('\n');
  const fromLine = lines.slice(whole.line - 1).join('\n');
  // A file that has no final line end runs into the next.
  const rest = fromLine.slice(CLOSED_VALUE.exec(fromLine)?.[0].length);
  // What follows an error is other text, unless it has a key or is the first part of one.
  const isCutKey = /^\w+\s*$/.test(rest) && lines[whole.line - 2]?.trim() !== '';
  const own = isCutKey || KEY.test(rest) ? whole : parsed(text.slice(0, -rest.length));
  if (!(own instanceof TomlError)) {
    hand.overrun = text.length - rest.length;
    return own;
  }
  const [cause] = whole.message.split('\n');
  if (cause.includes('nested')) reject(`the TOML is nested more than ${MAX_NESTING} deep`);
  return reject(`${cause}, in line ${whole.line} of the hand`);
}

function parsed(text: string): Fields | TomlError {
  try {
    const document: Fields = parse(text, { maxDepth: MAX_NESTING, integersAsBigInt: 'asNeeded' });
    return tableOfHand(document) ?? document;
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}

/** Among many hands, each stands under a heading, which may have dots. */
function tableOfHand(table: Fields): Fields | undefined {
  if ('variant' in table || 'actions' in table) return table;
  const [first] = Object.values(table).filter((value) => typeof value === 'object');
  return first ? tableOfHand(first as Fields) : undefined;
}

function readVariant(hand: HandBuilder, variant: unknown): void {
  if (typeof variant !== 'string') reject('the hand has no variant');
  const code = variant.toUpperCase();
  const [limit, game] = [LIMITS.get(code[0]), GAMES.get(code.slice(1))];
  if (!limit || !game) skip(`the game is not one that runout scores: variant ${quote(variant)}`);
  hand.limit = limit;
  hand.game = gameOf({ game });
}

function readDetails(hand: HandBuilder, fields: Fields): void {
  hand.id = labelOf(fields.hand);
  hand.table = labelOf(fields.table);
  hand.site = siteName(labelOf(fields.venue) ?? '') || hand.site;
  readDate(hand, fields);
  const currency = labelOf(fields.currency) ?? currencyOf(labelOf(fields.currency_symbol) ?? '');
  if (fields.level !== undefined) Object.assign(hand, { stakes: 'tournament', tournament: labelOf(fields.event) });
  else if (currency !== null) Object.assign(hand, { stakes: 'cash', currency });
}

function readDate(hand: HandBuilder, fields: Fields): void {
  const { year, month, day, time } = fields;
  const clock = /\d\d:\d\d:\d\d/.exec(time instanceof Date ? time.toISOString() : (labelOf(time) ?? ''))?.[0];
  if ([year, month, day].every(Number.isInteger)) readTime(hand, `${year}-${month}-${day}T${clock ?? '00:00:00'}`);
  if (!clock) hand.time &&= hand.time.split('T')[0];
  // A time without a zone is local if the place is given in full, and otherwise UTC.
  const isUtc = clock && hand.time && !(fields.city && fields.region && fields.country);
  hand.zone = labelOf(fields.time_zone_abbreviation ?? fields.time_zone) ?? (isUtc ? 'UTC' : null);
}

function labelOf(value: unknown): string | null {
  return ['number', 'bigint', 'string'].includes(typeof value) ? String(value) : null;
}

function wordsOf(action: unknown): string[] {
  if (typeof action !== 'string') reject('an action is not text');
  return action.split('#')[0].match(/\S+/g) ?? [];
}

/**
 * A negative blind is one that a new player posts out of turn. Nothing says whether it is live, but a player who then
 * finishes with less than a live post would leave has posted dead money. Returns the indexes of such players.
 */
function deadPosters(fields: Fields, actions: readonly string[][], scale: number): number[] {
  const blinds = fields.blinds_or_straddles;
  if (!Array.isArray(blinds) || !blinds.some((blind) => blind < 0) || fields.finishing_stacks === undefined) return [];
  const hand = Object.assign(new HandBuilder('phh', '', 0), { scale });
  const finishes = new Play(hand, fields, actions, []).amounts('finishing_stacks');
  return hand.players.flatMap((player, at) => (player.stack !== null && finishes[at] < behind(player) ? [at] : []));
}

function readPayouts(hand: HandBuilder, play: Play, fields: Fields): void {
  const { players } = hand;
  const winnings = (): number[] => (fields.winnings === undefined ? [] : play.amounts('winnings'));
  if (fields.finishing_stacks !== undefined && players.every(({ stack }) => stack !== null)) {
    hand.collectedIncludesUncalled = true;
    for (const [at, finish] of play.amounts('finishing_stacks').entries()) {
      players[at].collected = finish - behind(players[at]);
      if (players[at].collected < 0)
        reject(`${quote(players[at].name)} finishes with less than the actions leave them`);
    }
  } else if (winnings().some((won) => won > 0)) {
    // Winnings are pots, so an uncalled bet is in them only if the sums allow nothing else.
    hand.collectedIncludesUncalled = 'rarely';
    for (const [at, won] of winnings().entries()) players[at].collected = won;
  } else {
    hand.payouts = 'none';
    // The site paid something, so winnings that are all zero were not recorded, and neither was a rake.
    hand.rakeUnknown = fields.winnings !== undefined && hand.stakes !== 'tournament';
  }
  // Whoever would not show the whole hand has given up the pot, unless the file says that they were paid.
  for (const player of play.hiders) player.mucked ||= !player.showed && player.collected === 0;
}

export type Fields = Record<string, unknown>;

const BAD_BOARD = 'the board has cards missing or too many';

/** Follows the stacks, since a call has no amount and a blind may be more than the player has. */
class Play {
  /** Those whose cards are known from the deal. */
  readonly holders = new Set<RecordedPlayer>();
  /** Those who answered the showdown with cards that nobody could see. */
  readonly hiders = new Set<RecordedPlayer>();
  private readonly hand: HandBuilder;
  private readonly fields: Fields;
  private readonly count: number;
  private readonly cardsDealt = new Map<RecordedPlayer, number>();
  /** As written, unknown cards too. */
  private board = '';

  /** `deadPosters` are the indexes of the players whose post out of turn is dead money. */
  constructor(hand: HandBuilder, fields: Fields, actions: readonly string[][], deadPosters: readonly number[]) {
    this.hand = hand;
    this.fields = fields;
    this.count = Array.isArray(fields.starting_stacks) ? fields.starting_stacks.length : 0;
    if (this.count < 2 || this.count > MAX_SEATS) reject(`starting_stacks must list 2 to ${MAX_SEATS} players`);
    this.seatPlayers();
    this.postForcedBets(deadPosters);
    for (const words of actions) {
      if (words[0] === 'd' && words[1] === 'dh') this.dealHole(this.player(words[2]), words[3]);
      else if (words[0] === 'd' && words[1] === 'db') this.dealBoard(words[2]);
      else this.act(words);
    }
    this.checkPlayedOut();
  }

  amounts(key: string): Amount[] {
    return this.list(key).map((value) => scaled(value, this.hand.scale, `a value in ${key}`));
  }

  private seatPlayers(): void {
    const { hand } = this;
    const names = this.fields.players === undefined ? undefined : this.list('players');
    hand.button = this.count;
    for (const [at, stack] of this.list('starting_stacks').entries()) {
      const name = names?.[at] || `p${at + 1}`;
      if (typeof name !== 'string') reject('a name in players is not text');
      const known = stack === Infinity ? null : scaled(stack, hand.scale, 'a starting stack');
      const player = hand.seat(at + 1, name, known);
      player.dealtIn = true;
      player.anonymous = !names?.[at] || NUMBERED.exec(name)?.[1] === String(at + 1);
    }
  }

  private postForcedBets(deadPosters: readonly number[]): void {
    const { hand } = this;
    // Heads-up, both lists are written the other way round.
    const players = this.count === 2 ? hand.players.toReversed() : hand.players;
    const anteKind = this.fields.ante_trimming_status === true ? 'ante' : 'dead';
    for (const [at, ante] of this.amounts('antes').entries()) if (ante > 0) this.pay(players[at], anteKind, ante);
    const listed = this.list('blinds_or_straddles');
    const blinds = listed.map((blind) =>
      scaled(typeof blind === 'number' ? Math.abs(blind) : blind, hand.scale, 'a blind'),
    );
    hand.bigBlind = Math.max(blinds[0], blinds[1]) || Math.max(...blinds) || null;
    for (const [at, blind] of blinds.entries()) {
      const kind = at === 0 && blinds[1] > 0 ? 'small-blind' : blind === hand.bigBlind ? 'big-blind' : 'straddle';
      const isDead = (listed[at] as number) < 0 && deadPosters.includes(players[at].seat - 1);
      if (blind > 0) this.pay(players[at], isDead ? 'dead' : kind, blind);
    }
  }

  private act(words: readonly string[]): void {
    const { hand } = this;
    const [actor, verb, argument] = words;
    if (!['f', 'cc', 'cbr', 'sm'].includes(verb)) reject(`cannot read the action ${quote(words.join(' '))}`);
    const player = this.player(actor);
    if (verb === 'sm') this.showOrMuck(player, argument);
    else if (this.board.length !== 2 * BOARD_SIZES[hand.street]) reject(BAD_BOARD);
    else if (verb === 'f') hand.act(player, 'fold');
    else if (verb === 'cc') {
      const owed = hand.topBet() - player.streetBet;
      this.pay(player, owed > 0 ? 'call' : 'check', owed);
    } else {
      const added = scaled(Number(argument), hand.scale, quote(words.join(' '))) - player.streetBet;
      if (added > behind(player)) reject(`${quote(words.join(' '))} is more than the player has`);
      this.pay(player, hand.topBet() > 0 ? 'raise' : 'bet', added);
    }
  }

  private showOrMuck(player: RecordedPlayer, word: string | undefined): void {
    if (word === undefined) player.mucked = true;
    else if (!word.includes('?')) this.hand.show(player, word === '-' ? [] : knownCards(word));
    else {
      this.hand.reveal(player, knownCards(word));
      this.hiders.add(player);
    }
  }

  /** A hand may be dealt a card at a time. */
  private dealHole(player: RecordedPlayer, word = ''): void {
    const { hand } = this;
    const cards = knownCards(word);
    const repeated = cards.find((card) => player.cards.includes(card));
    if (repeated !== undefined) reject(`${cardName(repeated)} is dealt twice`);
    const count = (this.cardsDealt.get(player) ?? 0) + word.length / 2;
    this.cardsDealt.set(player, count);
    hand.holeCards = Math.max(hand.holeCards ?? 0, count);
    hand.reveal(player, cards);
    if (cards.length > 0) this.holders.add(player);
  }

  /** So may a flop. The record keeps the board as far as all of it is known. */
  private dealBoard(word = ''): void {
    this.board += word;
    const size = this.board.length / 2;
    if (size > BOARD_SIZES[RIVER] || word === '') reject(BAD_BOARD);
    const cards = knownCards(this.board);
    const street = BOARD_SIZES.indexOf(size);
    if (street < FLOP) return;
    if (cards.length === size) this.hand.deal(street, cards);
    else this.hand.startStreet(street);
  }

  /** The format allows a history to stop anywhere, and has no mark for the end. */
  private checkPlayedOut(): void {
    const { hand } = this;
    const live = hand.players.filter((player) => !player.folded);
    if (live.filter((player) => !player.mucked).length < 2) return;
    const able = live.filter((player) => behind(player) > 0);
    const hasActed = (player: RecordedPlayer): boolean =>
      hand.actions.some((action) => action.player === player && action.street === RIVER);
    const owes = able.some((player) => player.streetBet < hand.topBet() || (able.length > 1 && !hasActed(player)));
    if (hand.street < RIVER || owes) reject('the hand is cut off before its end');
  }

  private pay(player: RecordedPlayer, kind: ActionKind, wanted: Amount): void {
    this.hand.act(player, kind, Math.min(wanted, behind(player)));
  }

  private player(word = ''): RecordedPlayer {
    const player = word.startsWith('p') ? this.hand.players[Number(word.slice(1)) - 1] : undefined;
    return player ?? reject(`there is no player ${quote(word)}`);
  }

  private list(key: string): unknown[] {
    const values = this.fields[key];
    return Array.isArray(values) && values.length === this.count
      ? values
      : reject(`${key} must list one value for each of the ${this.count} players`);
  }
}

function behind({ stack, putIn }: RecordedPlayer): Amount {
  return (stack ?? Infinity) - putIn;
}

/** `??` is a card that nobody saw, and `A?` one that is half known. */
function knownCards(word: string): Card[] {
  const known = (word.match(/..?/g) ?? []).filter((card) => !card.includes('?'));
  return tryCards(known.join('')) ?? reject(`cannot read the cards ${quote(word)}`);
}
