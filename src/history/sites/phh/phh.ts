// The Poker Hand History format: TOML, with the players listed clockwise from the left of the button.
import { parse, TomlError } from 'smol-toml';
import { type GameName, gameOf } from '../../../evaluator/games.js';
import type { Limit } from '../../../rules/types.js';
import { quote } from '../../../support/errors.js';
import { HandBuilder } from '../../model/builder.js';
import { MAX_SEATS } from '../../model/limits.js';
import { HUNDREDTHS } from '../../model/record.js';
import { reject, skip } from '../../model/refusal.js';
import { currencyOf } from '../shared/currency.js';
import { scaleFor } from '../shared/decimals.js';
import { readTime } from '../shared/time.js';
import { behind, type Fields, Play } from './play.js';

const MAX_NESTING = 32;
/** A variant's code is its limit, then its game. */
const LIMITS = new Map<string, Limit>(Object.entries({ N: 'no-limit', P: 'pot-limit', F: 'fixed-limit' } as const));
const GAMES = new Map<string, GameName>(
  Object.entries({ T: 'holdem', S: 'shortdeck', O: 'omaha', 'O/8': 'omaha-hilo' } as const),
);
const AMOUNT_LISTS = ['antes', 'blinds_or_straddles', 'starting_stacks', 'finishing_stacks', 'winnings'];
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
  hand.site = (labelOf(fields.venue) ?? '').toLowerCase().replace(/[^\p{L}\d]/gu, '') || hand.site;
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
