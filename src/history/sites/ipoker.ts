// The iPoker network's XML: a session's terms, then a `game` element for each hand.

import { Parser } from 'htmlparser2';
import type { Card } from '../../cards/card.js';
import { tryCards } from '../../cards/parse.js';
import { FLOP, PREFLOP, RIVER, type Street, TURN } from '../../rules/order-of-play.js';
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { RecordedPlayer } from '../model/record.js';
import { reject } from '../model/refusal.js';
import {
  checkBetting,
  goAllIn,
  leaveAnteUncalled,
  postMissedBlinds,
  takeBigBlindFromPosts,
} from './grammar/betting.js';
import { cursorOn, readAmount } from './grammar/cursor.js';
import { dealNext } from './grammar/dealing.js';
import { currencyOf, readGame, readLocalTime } from './grammar/terms.js';
import { adds, bets, calls, checks, folds, raises, raisesTo, type Verb } from './grammar/verbs.js';

const STREETS = new Map<string, Street>(Object.entries({ Flop: FLOP, Turn: TURN, River: RIVER }));
/** From this version of the client on, `win` leaves out an uncalled bet without a flag to say so. */
const FIRST_VERSION_TO_RETURN_BETS = 20;

/** A player can ante and then sit out. */
const sitsOut: Verb = (hand, player) => {
  if (player.dealtIn && !player.folded && player.collected === 0) hand.act(player, 'fold');
};

const ACTIONS = new Map<string, Verb>(
  Object.entries({
    0: folds,
    1: (hand, player, sum) =>
      hand.act(player, hand.hasPosted('small-blind') ? 'dead' : 'small-blind', sum.amount('local')),
    2: (hand, player, sum) => {
      const amount = sum.amount('local');
      if (hand.hasPosted('big-blind') && amount > (hand.bigBlind ?? hand.topBet()))
        postMissedBlinds(hand, player, amount);
      else hand.act(player, 'big-blind', amount);
    },
    3: calls,
    4: checks,
    5: bets,
    6: raises,
    // Disconnect protection puts a player all in for what they have bet so far.
    7: (hand, player, sum) => goAllIn(hand, player, sum.text === 'DP' ? 0 : sum.amount('local')),
    8: sitsOut,
    9: sitsOut,
    15: adds('ante'),
    23: raisesTo,
  } satisfies Record<number, Verb>),
);

type Session = ReadonlyMap<string, string>;

/** Every hand of a session has the same preamble, so the last one is kept. */
let last: { preamble: string; session: Session } | undefined;

export function parseIPoker(text: string, hand: HandBuilder, preamble: string): void {
  if (last?.preamble !== preamble) {
    last = { preamble, session: new Map(elementsOf(preamble).map(({ name, text }) => [name, text.trim()])) };
  }
  hand.overrun = endOfGame(text);
  const elements = elementsOf(text.slice(0, hand.overrun ?? text.length));
  const named = (name: string): XmlElement[] => elements.filter((element) => element.name === name);
  hand.id = named('game')[0]?.attributes.gamecode ?? null;
  if (hand.id === null) reject('the file holds no whole hand');
  const pockets = named('cards').filter(({ attributes }) => attributes.type === 'Pocket');
  readSession(hand, last.session, pockets[0]?.text.trim().split(/\s+/).length);
  readLocalTime(hand, named('startdate')[0]?.text ?? '');
  const seats = named('player').filter(({ attributes }) => attributes.name);
  for (const seat of seats) readSeat(hand, seat.attributes, last.session.get('nickname'));
  readRounds(hand, elements);
  for (const pocket of pockets) {
    const player = playerOf(hand, pocket);
    hand.reveal(player, cardsOf(pocket));
    player.dealtIn = true;
    player.showed = !player.folded && !player.hero && player.cards.length > 0;
  }
  takeBigBlindFromPosts(hand);
  checkBetting(hand);
  leaveAnteUncalled(hand);
  settleCashOuts(hand, seats);
}

/** Where the `game` element ends, though it may lack its closing tag. */
function endOfGame(text: string): number | null {
  const end = text.search(/(?<=<\/game>)|<session\b/);
  const lastTag = text.lastIndexOf('</');
  return end >= 0 ? end : (lastTag >= 0 && text.indexOf('>', lastTag) + 1) || null;
}

/** `cardsDealt` tells the game in the sessions that name none. */
function readSession(hand: HandBuilder, session: Session, cardsDealt: number | undefined): void {
  const gameType = session.get('gametype') ?? reject('the hand has no session before it to name the game');
  readGame(hand, gameType, cardsDealt === undefined || cardsDealt === 2 ? 'holdem' : 'omaha');
  hand.holeCards = cardsDealt ?? hand.holeCards;
  const bigBlind = /\d\D{0,8}\/(\D{0,8}\d.*)/.exec(gameType)?.[1] ?? session.get('bigblind');
  const isTournament = session.has('tournamentname') || session.has('tournamentcode') || !bigBlind;
  hand.stakes = isTournament ? 'tournament' : /fun|play/i.test(session.get('mode') ?? '') ? 'play' : 'cash';
  hand.table = session.get('tablename') || null;
  if (isTournament) hand.tournament = session.get('tournamentcode') || /\d{6,}/.exec(hand.table ?? '')?.[0] || null;
  // The figures of a fixed-limit game may be the blinds or the bets.
  if (!isTournament && hand.limit !== 'fixed-limit') hand.bigBlind = readAmount(bigBlind);
  if (hand.stakes === 'cash') {
    // `currency` is that of the player's account, which need not be the table's.
    hand.currency = session.get('tablecurrency') || currencyOf(bigBlind ?? '') || session.get('currency') || null;
  }
  const flag = session.get('uncalled_bet_enabled');
  const version = Number.parseInt(session.get('client_version') ?? '', 10);
  if (flag !== undefined) hand.collectedIncludesUncalled = flag === 'true' ? 'rarely' : 'usually';
  else if (Number.isNaN(version)) hand.collectedIncludesUncalled = 'usually';
  else if (version >= FIRST_VERSION_TO_RETURN_BETS) hand.collectedIncludesUncalled = 'rarely';
}

function readSeat(hand: HandBuilder, attributes: XmlElement['attributes'], hero: string | undefined): void {
  const { seat, name, chips, win, dealer } = attributes;
  const player = hand.seat(Number(seat), name, chips ? readAmount(chips) : null);
  if (win === undefined) reject('the hand does not say who won');
  player.collected = readAmount(win);
  player.hero = name === hero;
  // An anonymous table calls each opponent after the seat.
  player.anonymous = !player.hero && name === `Player ${seat}`;
  if (dealer === '1') hand.button = player.seat;
}

/** `cashout` is a flag, and `win` is then what the player was paid for the hand; or else it is that sum itself. */
function settleCashOuts(hand: HandBuilder, seats: readonly XmlElement[]): void {
  for (const [at, player] of hand.players.entries()) {
    const { cashout = '' } = seats[at].attributes;
    if (!/[1-9]|true/i.test(cashout)) continue;
    player.outside = /^(?:1|true)$/i.test(cashout) ? player.collected : readAmount(cashout);
    const hasUncalledBet = hand.players.every((other) => other === player || other.putIn < player.putIn);
    if (player.outside === 0 || (hasUncalledBet && hand.collectedIncludesUncalled !== 'rarely')) {
      reject(`${quote(player.name)} cashes out, and the file does not tell for how much`);
    }
    player.collected = 0;
    player.cashedOut = true;
    // A pot that is paid to nobody hides its rake.
    hand.rakeUnknown = true;
  }
}

/** Round 0 has the blinds, and round 1 the hole cards. Within a round the actions stand by player, not in order. */
function readRounds(hand: HandBuilder, elements: readonly XmlElement[]): void {
  const actions: { action: XmlElement; street: Street }[] = [];
  const deals: { cards: XmlElement; street: Street }[] = [];
  let street = PREFLOP;
  for (const element of elements) {
    const { no, type } = element.attributes;
    if (element.name === 'round') street = Math.min(RIVER, Math.max(PREFLOP, Number.parseInt(no, 10) - 1 || 0));
    else if (element.name === 'action') actions.push({ action: element, street });
    else if (element.name === 'cards' && type !== 'Pocket') {
      deals.push({
        cards: element,
        street: STREETS.get(type) ?? reject(`cannot read the cards of ${quote(`${type}`)}`),
      });
    }
  }
  actions.sort((a, b) => a.street - b.street || Number(a.action.attributes.no) - Number(b.action.attributes.no));
  for (const { action, street } of actions) {
    const { type, sum = '' } = action.attributes;
    const verb = ACTIONS.get(type);
    hand.startStreet(street);
    if (verb) verb(hand, playerOf(hand, action), cursorOn(sum));
    else if (/[1-9]/.test(sum)) reject(`cannot read an action of type ${quote(`${type}`)}`);
  }
  for (const { cards, street } of deals) dealNext(hand, street, cardsOf(cards));
}

function playerOf(hand: HandBuilder, { attributes: { player = '' } }: XmlElement): RecordedPlayer {
  return hand.named(player) ?? reject(`${quote(player)} takes part without a seat`);
}

/** `SA D10 X`: the suit comes first, and a card that is not known is an X. */
function cardsOf({ text }: XmlElement): Card[] {
  const words = text.split(/\s+/).filter((word) => !/^x?$/i.test(word));
  const cards = tryCards(words.map((word) => word.slice(1) + word[0]).join(' '));
  return cards ?? reject(`cannot read the cards ${quote(text)}`);
}

/** Hands go five deep. */
const MAX_DEPTH = 100;

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  /** What stands directly in it. */
  text: string;
}

/** Every element, in the order in which they open. Real files lack closing tags, so none is asked for. */
function elementsOf(xml: string): XmlElement[] {
  const elements: XmlElement[] = [];
  const open: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, text: '' };
        elements.push(element);
        if (open.push(element) > MAX_DEPTH) reject(`the XML is nested more than ${MAX_DEPTH} deep`);
      },
      ontext(text) {
        if (open.length > 0) open[open.length - 1].text += text;
      },
      onclosetag() {
        open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return elements;
}
