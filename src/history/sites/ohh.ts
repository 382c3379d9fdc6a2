// Open Hand History: one JSON object a hand.

import { type GameName, gameOf } from '../../evaluator/games.js';
import { BOARD_SIZES, FLOP, RIVER, type Street, TURN } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { ActionKind, Amount, RecordedPlayer } from '../model/record.js';
import { siteName } from '../model/record.js';
import { reject, skip } from '../model/refusal.js';
import {
  cardsOf,
  type Fields,
  isGiven,
  isObject,
  numberOf,
  objectAt,
  objectsAt,
  readObject,
  textOf,
} from './grammar/json.js';
import { readUtcTime, scaled, scaleFor } from './grammar/terms.js';

/** By id. */
type Players = Map<string, RecordedPlayer>;

const GAMES = new Map<string, GameName>(
  Object.entries({ holdem: 'holdem', omaha: 'omaha', omahahilo: 'omaha-hilo' } as const),
);
const LIMITS = new Map<string, Limit>(Object.entries({ nl: 'no-limit', pl: 'pot-limit', fl: 'fixed-limit' } as const));
const STREETS = new Map<string, Street>(Object.entries({ flop: FLOP, turn: TURN, river: RIVER }));
/** Every amount is what the action added, a raise's too. */
const ACTIONS = new Map<string, ActionKind>([
  ['postante', 'ante'],
  ['postsb', 'small-blind'],
  ['postbb', 'big-blind'],
  ['postextrablind', 'big-blind'],
  ['postdead', 'dead'],
  ['addtopot', 'dead'],
  ['addedtopot', 'dead'],
  ['straddle', 'straddle'],
  ['fold', 'fold'],
  ['check', 'check'],
  ['call', 'call'],
  ['bet', 'bet'],
  ['raise', 'raise'],
]);
const WITHOUT_EFFECT = new Set(['addedchips', 'sitsdown', 'standsup', 'payout']);
const AMOUNT_KEYS = ['amount', 'rake', 'jackpot', 'win_amount', 'cashout_amount', 'bonus_amount'];
/** Converters name an anonymous opponent after the seat. */
const NUMBERED = /^(?:player|seat) ?(\d+)$/i;
const PLAY_MONEY = /^(?:xpm|ppc|play|pm|chips?|xxx)?$/i;

export function parseOhh(text: string, hand: HandBuilder): void {
  const { ohh: fields } = readObject(hand, text);
  if (!isObject(fields)) reject('ohh is not an object');
  hand.id = textOf(fields.game_number) || null;
  hand.site = siteName(textOf(fields.site_name)) || hand.site;
  const game = GAMES.get(keyOf(fields.game_type));
  if (typeof fields.game_type !== 'string') reject('the hand has no game_type');
  if (!game) skip(`the game is not one that runout scores: ${quote(fields.game_type)}`);
  hand.game = gameOf({ game });
  const rounds = objectsAt(fields, 'rounds', 'id');
  const pots = objectsAt(fields, 'pots');
  const actions = rounds.flatMap((round) => objectsAt(round, 'actions'));
  const withAmounts = [...actions, ...pots, ...pots.flatMap((pot) => objectsAt(pot, 'player_wins'))];
  hand.scale = scaleFor(withAmounts.flatMap((object) => AMOUNT_KEYS.map((key) => numberOf(object[key]))));
  readDetails(hand, fields);
  const players = readPlayers(hand, fields);
  for (const round of rounds) readRound(hand, round, players);
  readPots(hand, pots, players);
}

function readDetails(hand: HandBuilder, fields: Fields): void {
  readUtcTime(hand, textOf(fields.start_date_utc));
  const currency = textOf(fields.currency);
  const tournament = objectAt(fields, 'tournament_info');
  if (fields.tournament === true || (fields.tournament !== false && Object.keys(tournament).length > 0)) {
    Object.assign(hand, { stakes: 'tournament', tournament: textOf(tournament.tournament_number) || null });
  } else if (PLAY_MONEY.test(currency)) hand.stakes = currency ? 'play' : null;
  else Object.assign(hand, { stakes: 'cash', currency });
  hand.table = textOf(fields.table_name) || null;
  hand.limit = LIMITS.get(keyOf(objectAt(fields, 'bet_limit').bet_type)) ?? null;
  hand.bigBlind = amountOf(hand, fields, 'big_blind_amount') || null;
  if (Number.isInteger(numberOf(fields.dealer_seat))) hand.button = Number(fields.dealer_seat);
}

function readPlayers(hand: HandBuilder, fields: Fields): Players {
  const flags = Array.isArray(fields.flags) ? fields.flags.map(keyOf) : [];
  const players: Players = new Map();
  for (const seat of objectsAt(fields, 'players')) {
    const id = textOf(seat.id);
    if (id === '' || players.has(id)) reject('each player must have an id of their own');
    const stack = isGiven(seat.starting_stack) ? amountOf(hand, seat, 'starting_stack') : null;
    const player = hand.seat(numberOf(seat.seat), textOf(seat.name), stack);
    player.hero = id === textOf(fields.hero_player_id) && !flags.includes('observed');
    player.anonymous =
      flags.includes('anonymous') || (!player.hero && NUMBERED.exec(player.name)?.[1] === String(player.seat));
    players.set(id, player);
  }
  return players;
}

function readRound(hand: HandBuilder, round: Fields, players: Players): void {
  const street = STREETS.get(keyOf(round.street));
  const actions = objectsAt(round, 'actions', 'action_number');
  const cards = street ? cardsOf(round.cards) : [];
  if (street && cards.length > 0) {
    // A second board repeats the names of the streets.
    const run = hand.boards.findIndex((board) => board.length < BOARD_SIZES[street]);
    hand.deal(street, cards, run < 0 ? hand.boards.length : run);
  } else if (street && actions.length > 0) hand.startStreet(street);
  for (const action of actions) readAction(hand, action, players);
}

function readAction(hand: HandBuilder, action: Fields, players: Players): void {
  const name = keyOf(action.action);
  const kind = ACTIONS.get(name);
  if (WITHOUT_EFFECT.has(name)) return;
  if (name.endsWith('topot') && !players.has(textOf(action.player_id))) {
    hand.houseMoney += amountOf(hand, action, 'amount');
    return;
  }
  const player = playerOf(action, players);
  if (kind) hand.act(player, kind, kind === 'fold' || kind === 'check' ? 0 : amountOf(hand, action, 'amount'));
  else if (name === 'showscards') player.showed = true;
  else if (name === 'muckscards') player.mucked = true;
  else if (name === 'playeradjustment') {
    const amount = numberOf(action.amount ?? 0);
    player.outside += Math.sign(amount) * scaled(Math.abs(amount), hand.scale, 'an adjustment');
  } else if (!name.startsWith('dealtcard')) reject(`cannot read the action ${quote(textOf(action.action))}`);
  hand.reveal(player, cardsOf(action.cards));
}

function readPots(hand: HandBuilder, pots: readonly Fields[], players: Players): void {
  if (pots.length === 0) reject('the hand has no pots, so it is cut off');
  const wins = pots.flatMap((pot) => objectsAt(pot, 'player_wins'));
  for (const win of wins) {
    const player = playerOf(win, players);
    const cashOut = amountOf(hand, win, 'cashout_amount');
    player.outside += cashOut + amountOf(hand, win, 'bonus_amount');
    player.cashedOut ||= cashOut > 0;
  }
  // A player who cashed out has that sum instead, and their win_amount is only what they would have won.
  for (const win of wins) {
    const player = playerOf(win, players);
    if (!player.cashedOut) player.collected += amountOf(hand, win, 'win_amount');
  }
  const sum = (objects: readonly Fields[], key: string): Amount =>
    objects.reduce((total, object) => total + amountOf(hand, object, key), 0);
  const [stated, rake, jackpot] = ['amount', 'rake', 'jackpot'].map((key) => sum(pots, key));
  const won = sum(wins, 'win_amount');
  if (stated > 0) hand.pot = stated;
  if (pots.some((pot) => isGiven(pot.rake))) {
    hand.rake = rake + jackpot;
    // Some writers state the pot after the house has taken its part.
    if (stated === won || stated === won + rake) hand.pot = won + hand.rake;
  } else if (hand.players.some(({ cashedOut }) => cashedOut)) {
    // The payouts cannot imply the rake, as a pot may go to nobody.
    hand.rake = won > 0 && stated > won ? stated - won : jackpot;
  }
}

function amountOf(hand: HandBuilder, fields: Fields, key: string): Amount {
  return scaled(numberOf(fields[key] ?? 0), hand.scale, key);
}

function playerOf(fields: Fields, players: Players): RecordedPlayer {
  return players.get(textOf(fields.player_id)) ?? reject('a player_id is not among the players');
}

/** Writers differ in letter case and spacing. */
function keyOf(value: unknown): string {
  return textOf(value)
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}
