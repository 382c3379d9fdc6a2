// The lines of `score --format jsonl`, written and read back. Users keep them, so a key may be added but never changed,
// and any key that the first release lacked may be missing.
import { CARD_COUNT, cardName } from '../../cards/card.js';
import { GAME_NAMES, type GameName } from '../../evaluator/games.js';
import { STREET_NAMES, type StreetName } from '../../rules/order-of-play.js';
import { LIMITS, type Limit } from '../../rules/types.js';
import type { Stakes } from '../model/record.js';
import { MAX_ACTIONS, MAX_AMOUNT, MAX_BOARDS, MAX_SEATS } from '../model/record.js';
import { fingerprintText, readFingerprint, takeKey } from './identity.js';
import {
  boardNames,
  CHANCE,
  cardNames,
  DEPTH,
  FACT,
  FACTS_AT_DEPTH,
  factsOfChance,
  factsOfOutcome,
  isHero,
  NO_ACTIONS,
  orNull,
  type PackedCards,
  POT_TYPES,
  type PotType,
  packCards,
  type ScoredHand,
  type Seat,
  type Setting,
} from './scored-hand.js';

const SCHEMA = 1;
export const HAND_STATUSES = ['scored', 'duplicate', 'skipped', 'rejected'] as const;
export type HandStatus = (typeof HAND_STATUSES)[number];
export const STAKES: readonly Stakes[] = ['cash', 'tournament', 'play'];

/** Where a hand starts. */
export interface HandLocation {
  file: string;
  line: number;
}

export interface HandReference extends HandLocation {
  id: string | null;
}

/** One hand that was met: a line of `runout score --format jsonl`. Amounts are in the file's own unit. */
export interface HandScore extends HandReference {
  schema: typeof SCHEMA;
  site: string | null;
  game: GameName | null;
  status: HandStatus;
  /** Why a hand was skipped or rejected. Such a hand has no players. */
  reason?: string;
  /** 16 hexadecimal digits over the site, id, players, stacks, cards and actions. */
  fingerprint: string | null;
  time: string | null;
  zone: string | null;
  stakes: Stakes | null;
  currency: string | null;
  bigBlind: number | null;
  /** Where betting closed, if cards were still to come and every live hand is known. */
  allInStreet: StreetName | null;
  boards: string[][];
  /** Before rake, without an uncalled bet. */
  pot: number | null;
  /** Null where the site took a rake that the file does not record; `net` is then before rake. */
  rake: number | null;
  /** Whether dividing the pots afresh gives what was paid. Null where cards are unknown. */
  payoutMatches: boolean | null;
  limit: Limit | null;
  /** The table's name. */
  table: string | null;
  /** The tournament's id. */
  tournament: string | null;
  /** By the raises before the flop. */
  potType: PotType | null;
  /** Those who were dealt in, clockwise from the left of the button. */
  players: PlayerScore[];
  /** Only in short deck: the rule by which the hand is valued, and whether its own payout shows that rule. */
  tripsBeatStraight?: boolean;
  showsRule?: boolean;
}

/** For each statistic, whether the player took the chance; null if they had none. */
type Decisions = Record<keyof typeof CHANCE, boolean | null>;

export interface PlayerScore extends Decisions {
  name: string;
  position: string | null;
  hero: boolean;
  /** The name is only a position. */
  anonymous: boolean;
  cards: string[] | null;
  showdown: boolean;
  /** What the cards made at the showdown, on the first board. */
  hand: string | null;
  /** The expected share of the main pot when betting closed. */
  allInEquity: number | null;
  /** Put in, less an uncalled bet. */
  invested: number;
  /** Taken from the pot, after rake. A cash-out is no part of it. */
  collected: number;
  net: number;
  evNet: number;
  /** Before the hand. */
  stack: number | null;
  /** This and the next two are null only in a stored line that lacks them. */
  sawFlop: boolean | null;
  /** From the flop on: bets and raises, and those together with calls and folds. */
  aggression: number | null;
  aggressionChances: number | null;
  /** Only in short deck, where the other rule gives other values. */
  otherAllInEquity?: number;
  otherEvNet?: number;
}

export function lineOf(hand: ScoredHand, status: HandStatus = hand.status): HandScore {
  const { setting } = hand;
  const line: HandScore = {
    schema: SCHEMA,
    file: setting.file,
    line: hand.line,
    id: hand.id,
    site: setting.site,
    game: setting.game,
    status,
    fingerprint: hand.status === 'scored' ? fingerprintText(hand) : null,
    time: hand.time,
    zone: setting.zone,
    stakes: setting.stakes,
    currency: setting.currency,
    bigBlind: setting.bigBlind,
    allInStreet: hand.allInStreet === null ? null : STREET_NAMES[hand.allInStreet],
    boards: boardNames(hand),
    pot: orNull(hand.pot),
    rake: orNull(hand.rake),
    payoutMatches: hand.payoutMatches,
    limit: setting.limit,
    table: setting.table,
    tournament: setting.tournament,
    potType: hand.potType,
    players: hand.seats.map((seat) => playerOf(seat, hand.depth)),
  };
  if (hand.reason !== null) return withReason(line, hand.reason);
  if (setting.game !== 'shortdeck') return line;
  hand.seats.forEach(({ otherEquity, otherEvNet }, at) => {
    if (!Number.isNaN(otherEvNet)) Object.assign(line.players[at], { otherAllInEquity: otherEquity, otherEvNet });
  });
  return Object.assign(line, { tripsBeatStraight: hand.tripsBeatStraight, showsRule: hand.showsRule });
}

/** The reason follows the status. */
function withReason({ schema, file, line, id, site, game, status, ...rest }: HandScore, reason: string): HandScore {
  return { schema, file, line, id, site, game, status, reason, ...rest };
}

export function playerOf(seat: Seat, depth: number): PlayerScore {
  const { facts } = seat;
  return {
    name: seat.name,
    position: seat.position,
    hero: isHero(seat),
    anonymous: (facts & FACT.anonymous) !== 0,
    cards: seat.cards === 0 ? null : cardNames(seat.cards),
    showdown: (facts & FACT.showdown) !== 0,
    hand: seat.made,
    allInEquity: orNull(seat.equity),
    invested: seat.invested,
    collected: seat.collected,
    net: seat.net,
    evNet: seat.evNet,
    stack: orNull(seat.stack),
    vpip: took(facts, CHANCE.vpip),
    pfr: took(facts, CHANCE.pfr),
    threeBet: took(facts, CHANCE.threeBet),
    cbet: took(facts, CHANCE.cbet),
    sawFlop: depth === DEPTH.results ? null : (facts & FACT.sawFlop) !== 0,
    rfi: took(facts, CHANCE.rfi),
    steal: took(facts, CHANCE.steal),
    foldToSteal: took(facts, CHANCE.foldToSteal),
    foldToThreeBet: took(facts, CHANCE.foldToThreeBet),
    fourBet: took(facts, CHANCE.fourBet),
    foldToCbet: took(facts, CHANCE.foldToCbet),
    aggression: depth === DEPTH.all ? seat.bets : null,
    aggressionChances: depth === DEPTH.all ? seat.moves : null,
  };
}

function took(facts: number, chance: number): boolean | null {
  return facts & chance ? (facts & (chance << 1)) !== 0 : null;
}

const NOT_JSON = 'the line is cut off, or is not valid JSON';
const FINGERPRINT = /^[0-9a-f]{16}$/;
const CARDS_BY_NAME = new Map<unknown, number>(Array.from({ length: CARD_COUNT }, (_, card) => [cardName(card), card]));
const MOST_CARDS = 6;

/** Parsed JSON that claims to be a `Shape`. */
type Unchecked<Shape> = { [Key in keyof Shape]?: unknown };

/** The first key of the line in hand whose value is not valid. To throw for each of a million lines takes far longer. */
let invalidKey: string | undefined;

/** Fills in `hand`, or returns what is wrong with the line. */
export function readLine(text: string, hand: ScoredHand): string | undefined {
  const json = text.trim();
  if (!json.startsWith('{') || !json.endsWith('}')) return NOT_JSON;
  let line: Unchecked<HandScore>;
  try {
    line = JSON.parse(json);
  } catch {
    return NOT_JSON;
  }
  if (typeof line.schema === 'number' && line.schema > SCHEMA) {
    return `the line has schema ${line.schema}, which needs a newer runout`;
  }
  invalidKey = undefined;
  readHand(line, hand);
  return invalidKey && `the line has no valid "${invalidKey}"`;
}

function readHand(line: Unchecked<HandScore>, hand: ScoredHand): void {
  if (line.schema !== SCHEMA) invalid('schema', null);
  hand.setting = readSetting(line);
  hand.line = count(line.line, 'line', MAX_AMOUNT);
  hand.id = text(line.id, 'id');
  const status = choice(line.status, 'status', HAND_STATUSES) ?? invalid('status', 'rejected');
  const players = list(line.players, 'players', MAX_SEATS) as (Unchecked<PlayerScore> | null)[];
  const fingerprint = text(line.fingerprint, 'fingerprint');
  if (status === 'skipped' || status === 'rejected') {
    if (fingerprint !== null) invalid('fingerprint', null);
    hand.leaveOut(hand.setting, hand.line, hand.id, status, text(line.reason, 'reason') ?? '');
    return;
  }
  // Whether a hand is a duplicate depends on what else is read, so that is decided again.
  hand.status = 'scored';
  hand.reason = null;
  readFingerprint(fingerprint && FINGERPRINT.test(fingerprint) ? fingerprint : invalid('fingerprint', ''), hand);
  hand.time = text(line.time, 'time');
  const street = choice(line.allInStreet, 'allInStreet', STREET_NAMES);
  hand.allInStreet = street && STREET_NAMES.indexOf(street);
  const boards = list(line.boards, 'boards', MAX_BOARDS).map((board) => cards(board, 'boards'));
  hand.board = boards.shift() ?? 0;
  hand.otherBoards = boards;
  hand.pot = amountOrNaN(line.pot, 'pot');
  hand.rake = amountOrNaN(line.rake, 'rake');
  hand.payoutMatches = flag(line.payoutMatches, 'payoutMatches');
  hand.potType = choice(line.potType, 'potType', POT_TYPES);
  hand.tripsBeatStraight = flag(line.tripsBeatStraight, 'tripsBeatStraight') ?? false;
  hand.showsRule = flag(line.showsRule, 'showsRule') ?? false;
  hand.actions = NO_ACTIONS;
  const hasStatistics = typeof players[0]?.sawFlop === 'boolean';
  hand.depth = !hasStatistics ? DEPTH.results : hand.potType === null ? DEPTH.firstStatistics : DEPTH.all;
  const seats = hand.seatPlayers(players.length);
  for (let at = 0; at < seats.length; at++) readSeat(players[at] ?? invalid('players', {}), seats[at], hand.depth);
  takeKey(hand);
}

/** For lines that lack a pot type, whose release took numbered opponents for people. It is as near as a line tells. */
export function markNumberedInLine({ setting: { site, file }, id, seats }: ScoredHand): void {
  let numbered: RegExp;
  if (/\.ohh$/i.test(file)) numbered = /^(?:player|seat) ?\d\d?$/i;
  else if (/\.phhs?$/i.test(file)) numbered = /^(?:p|player|seat) ?\d\d?$/i;
  else if (site === 'winamax') numbered = /^Incognito \d+$/i;
  else if (site === 'ipoker') numbered = /^Player \d\d?$/;
  // Only the layout that numbers its players has letters in its ids.
  else if (site === 'partypoker' && /[a-z]/i.test(id ?? '')) numbered = /^Player\d\d?$/i;
  else return;
  for (const seat of seats) if (!isHero(seat) && numbered.test(seat.name)) seat.facts |= FACT.anonymous;
}

function readSetting(line: Unchecked<HandScore>): Setting {
  return {
    file: text(line.file, 'file') ?? invalid('file', ''),
    isStored: true,
    site: text(line.site, 'site')?.normalize() ?? null,
    game: choice(line.game, 'game', GAME_NAMES),
    zone: text(line.zone, 'zone'),
    stakes: choice(line.stakes, 'stakes', STAKES),
    currency: text(line.currency, 'currency'),
    bigBlind: orNull(amountOrNaN(line.bigBlind, 'bigBlind')),
    limit: choice(line.limit, 'limit', LIMITS),
    table: text(line.table, 'table'),
    tournament: text(line.tournament, 'tournament'),
  };
}

function readSeat(player: Unchecked<PlayerScore>, seat: Seat, depth: number): void {
  seat.name = text(player.name, 'name') ?? invalid('name', '');
  seat.position = text(player.position, 'position');
  const hero = flag(player.hero, 'hero') ?? invalid('hero', false);
  const anonymous = flag(player.anonymous, 'anonymous') ?? invalid('anonymous', false);
  seat.cards = isAbsent(player.cards) ? 0 : cards(player.cards, 'cards');
  const showdown = flag(player.showdown, 'showdown') ?? invalid('showdown', false);
  seat.made = text(player.hand, 'hand');
  seat.equity = amountOrNaN(player.allInEquity, 'allInEquity');
  seat.invested = amount(player.invested, 'invested');
  seat.collected = amount(player.collected, 'collected');
  seat.net = amount(player.net, 'net');
  seat.evNet = amount(player.evNet, 'evNet');
  seat.stack = amountOrNaN(player.stack, 'stack');
  seat.otherEquity = amountOrNaN(player.otherAllInEquity, 'otherAllInEquity');
  seat.otherEvNet = amountOrNaN(player.otherEvNet, 'otherEvNet');
  seat.bets = count(player.aggression ?? 0, 'aggression', MAX_ACTIONS);
  seat.moves = count(player.aggressionChances ?? 0, 'aggressionChances', MAX_ACTIONS);
  const facts =
    (hero ? FACT.hero : 0) |
    (anonymous ? FACT.anonymous : 0) |
    (Number.isNaN(seat.equity) ? 0 : FACT.allIn) |
    factsOfOutcome(showdown, seat.collected > 0, flag(player.sawFlop, 'sawFlop')) |
    decision(player.vpip, 'vpip') |
    decision(player.pfr, 'pfr') |
    decision(player.threeBet, 'threeBet') |
    decision(player.cbet, 'cbet') |
    decision(player.rfi, 'rfi') |
    decision(player.steal, 'steal') |
    decision(player.foldToSteal, 'foldToSteal') |
    decision(player.foldToThreeBet, 'foldToThreeBet') |
    decision(player.fourBet, 'fourBet') |
    decision(player.foldToCbet, 'foldToCbet');
  seat.facts = facts & FACTS_AT_DEPTH[depth];
}

function invalid<Value>(key: string, standIn: Value): Value {
  invalidKey ??= key;
  return standIn;
}

function isAbsent(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

function text(value: unknown, key: string): string | null {
  return typeof value === 'string' ? value : isAbsent(value) ? null : invalid(key, null);
}

function flag(value: unknown, key: string): boolean | null {
  return typeof value === 'boolean' ? value : isAbsent(value) ? null : invalid(key, null);
}

function choice<Word>(value: unknown, key: string, choices: readonly Word[]): Word | null {
  return isAbsent(value) ? null : (choices[choices.indexOf(value as Word)] ?? invalid(key, null));
}

function amount(value: unknown, key: string): number {
  return typeof value === 'number' && Math.abs(value) <= MAX_AMOUNT ? value : invalid(key, 0);
}

function amountOrNaN(value: unknown, key: string): number {
  return isAbsent(value) ? NaN : amount(value, key);
}

function count(value: unknown, key: string, most: number): number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most ? value : invalid(key, 0);
}

function list(value: unknown, key: string, most: number): unknown[] {
  return Array.isArray(value) && value.length <= most ? value : invalid(key, []);
}

function cards(value: unknown, key: string): PackedCards {
  return packCards(list(value, key, MOST_CARDS).map((name) => CARDS_BY_NAME.get(name) ?? invalid(key, 0)));
}

function decision(value: unknown, key: keyof typeof CHANCE): number {
  const isTaken = flag(value, key);
  return isTaken === null ? 0 : factsOfChance(CHANCE[key], isTaken);
}
