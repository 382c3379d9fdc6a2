// One hand of PokerNow's JSON export. The site takes no rake, so an event that is read wrongly fails the sums.
import { type GameName, gameOf } from '../../evaluator/games.js';
import { FLOP, PREFLOP, RIVER } from '../../rules/order-of-play.js';
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import { type Amount, HUNDREDTHS, type PostKind, type RecordedPlayer } from '../model/record.js';
import { reject } from '../model/refusal.js';
import { potGap } from './grammar/betting.js';
import { dealNext } from './grammar/dealing.js';
import { cardsOf, type Fields, isGiven, numberOf, objectAt, objectsAt, readObject, textOf } from './grammar/json.js';
import { readUtcTime, scaled } from './grammar/terms.js';
import { finishHand, seatPeople } from './pokernow.js';

const EVENT = {
  check: 0,
  bigBlind: 2,
  smallBlind: 3,
  call: 7,
  bet: 8,
  board: 9,
  win: 10,
  fold: 11,
  show: 12,
  uncalled: 16,
};
const GAMES: readonly (readonly [RegExp, GameName])[] = [
  [/^th$/i, 'holdem'],
  [/^(?:plo|omaha|o).*(?:8|hi.?lo|hl)/i, 'omaha-hilo'],
  [/^(?:plo|omaha|oh?\d?$)/i, 'omaha'],
];

/** `heroId` is the export's `playerId`. */
export function parsePokerNowJson(text: string, hand: HandBuilder, heroId: string): void {
  hand.site = 'pokernow';
  const fields = readObject(hand, text);
  hand.id = textOf(fields.id ?? fields.number) || null;
  const code = textOf(fields.gameType).trim();
  const game = GAMES.find(([pattern]) => pattern.test(code))?.[1];
  if (!game) reject(`runout does not know which game PokerNow calls ${quote(code)}`);
  hand.game = gameOf({ game });
  hand.limit = game === 'holdem' ? 'no-limit' : 'pot-limit';
  readUtcTime(hand, new Date(numberOf(fields.startedAt)).toJSON() ?? '');
  hand.bigBlind = amountOf(fields, fields.bigBlind ?? 0) || null;
  hand.rake = 0;
  if (isGiven(fields.dealerSeat)) hand.button = numberOf(fields.dealerSeat);
  const people = objectsAt(fields, 'players');
  const seats = seatPeople(
    hand,
    people.map(({ id, name, seat, stack }) => ({
      id: textOf(id),
      name: textOf(name),
      seat: numberOf(seat),
      stack: amountOf(fields, stack),
    })),
  );
  for (const [at, { id, player }] of seats.entries()) {
    player.hero = id === heroId;
    hand.reveal(player, cardsOf(people[at].hand));
  }
  const events = objectsAt(fields, 'events').map((event) => objectAt(event, 'payload'));
  for (const event of events) readEvent(hand, fields, event);
  const unknown = events.find(
    ({ type, value }) => numberOf(value) > 0 && !Object.values(EVENT).includes(numberOf(type)),
  );
  finishHand(
    hand,
    hand.actions.length === 0 || events.some(({ type }) => type === EVENT.win || type === EVENT.uncalled),
  );
  hand.pot = hand.paidOut();
  if (unknown && potGap(hand) !== 0) reject(`runout does not know PokerNow's event of type ${textOf(unknown.type)}`);
  hand.pot = null;
}

/** A table that shows cents counts in them. */
function amountOf({ cents }: Fields, value: unknown): Amount {
  return scaled(numberOf(value), cents === true ? 1 : HUNDREDTHS, 'a sum of chips');
}

function readEvent(hand: HandBuilder, fields: Fields, event: Fields): void {
  const type = numberOf(event.type);
  if (type === EVENT.board) {
    const street = numberOf(event.turn);
    if (!(street >= FLOP && street <= RIVER)) reject('the board has cards missing or too many');
    dealNext(hand, street, cardsOf(event.cards));
    return;
  }
  if (!isGiven(event.seat) && !isGiven(event.value)) return;
  const player = hand.players.find(({ seat }) => seat === numberOf(event.seat));
  const value = amountOf(fields, event.value ?? 0);
  if (player) readDeed(hand, fields, player, type, value);
  else if (Object.values(EVENT).includes(type)) reject(`nobody is seated for an event of seat ${textOf(event.seat)}`);
  if (player && type === EVENT.show) hand.show(player, cardsOf(event.cards));
}

/** The `value` of a call, a bet or a live post is the player's total for the street. */
function readDeed(hand: HandBuilder, fields: Fields, player: RecordedPlayer, type: number, value: Amount): void {
  const isBomb = fields.bombPot === true && hand.street === PREFLOP;
  const added = value - player.streetBet;
  if (type === EVENT.check) hand.act(player, 'check');
  else if (type === EVENT.fold) hand.act(player, 'fold');
  else if (type === EVENT.smallBlind) hand.act(player, 'small-blind', added);
  else if (type === EVENT.bigBlind) hand.act(player, 'big-blind', added);
  else if (type === EVENT.call) hand.act(player, 'call', added, isBomb);
  else if (type === EVENT.bet)
    hand.act(player, hand.topBet() === 0 ? 'bet' : value > hand.topBet() ? 'raise' : 'call', added, isBomb);
  else if (type === EVENT.uncalled) player.returned += value;
  else if (type === EVENT.win) player.collected += value;
  else if (value > 0 && hand.street === PREFLOP && hand.actions.every(({ forced }) => forced)) {
    const kind = otherPost(hand, fields, player, value);
    hand.act(player, kind, kind === 'ante' || kind === 'dead' ? value : added);
  }
}

/** The types of the other posts are not published, so the hand's own terms tell them. */
function otherPost(hand: HandBuilder, fields: Fields, player: RecordedPlayer, value: Amount): PostKind {
  const hasAnted = hand.actions.some((action) => action.player === player && action.kind === 'ante');
  if (fields.bombPot === true || (!hasAnted && value <= amountOf(fields, fields.ante ?? 0))) return 'ante';
  if (player.seat === fields.straddleSeat) return 'straddle';
  return value < (hand.bigBlind ?? 0) ? 'dead' : 'big-blind';
}
