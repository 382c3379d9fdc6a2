// BetOnline and the other rooms of its network, in their files of 2011 to 2016. The layout is near PokerStars', but seats
// are numbered against the order of play, wins stand only in the summary, and some files lack headings or calls.
import { tryCards } from '../../cards/parse.js';
import { BOARD_SIZES } from '../../rules/order-of-play.js';
import type { HandBuilder } from '../model/builder.js';
import type { RecordedPlayer } from '../model/record.js';
import { isRoundOver, potGap, takeBigBlindFromPosts } from './grammar/betting.js';
import { cursorOn } from './grammar/cursor.js';
import { bracketedCards, completeBoard } from './grammar/dealing.js';
import { readLine, readSeating } from './grammar/play.js';
import { readMissingWins, readPotAndFees, readShownCards, TOTAL_AND_SEATS, totalLine } from './grammar/summary.js';
import { currencyOf } from './grammar/terms.js';
import { textReader } from './grammar/text-reader.js';
import { adds, postsMissedBlinds, raises, raisesTo, shows, TO, type Verb, Verbs } from './grammar/verbs.js';
import { AMOUNT_AFTER_COLON, readStarsHeader, STARS_VERBS } from './pokerstars.js';

const ZONE = /\d:\d\d ([A-Z][\w. ]{1,40} Time)$/;
/** More than any table has, so that seats can be counted round it. */
const SEAT_CIRCLE = 100;
const STREET_HEADING = /^\*+ ?(?:FLOP|TURN|RIVER)/gim;
const PLAY_MONEY = /Play Money/i;

/** A lone amount is what the player added. */
const raisesEitherWay: Verb = (hand, player, line) => (line.seek(TO) ? raisesTo : raises)(hand, player, line);

const VERBS = new Verbs(
  {
    ...STARS_VERBS,
    'ante processed': adds('ante'),
    'post now|posts now': adds('big-blind'),
    'post dead': postsMissedBlinds,
    'raises|reraises': raisesEitherWay,
    shows: (hand, player, line) => {
      const cards = tryCards(/^(?: (?:10|\w)[cdhs]\b)+/i.exec(line.rest())?.[0] ?? '');
      if (cards?.length) hand.show(player, cards);
      else shows(hand, player, line);
    },
  },
  { usesColon: true },
);

export const parseBetOnline = textReader({
  ending: TOTAL_AND_SEATS,
  readHeader(hand, header, play) {
    readStarsHeader(hand, header, play);
    if (hand.time) hand.zone ??= ZONE.exec(header)?.[1] ?? null;
    if (hand.stakes === 'tournament' || PLAY_MONEY.test(play.toString())) return;
    // The stakes may lack their brackets, or their sign.
    hand.stakes = 'cash';
    hand.currency ??= currencyOf(/\p{Sc}/u.exec(header)?.[0] ?? '');
  },
  readBody(hand, play, summary) {
    const board = /Board ?(\[.*\])/i.exec(summary)?.[1];
    const lastStreet = BOARD_SIZES.indexOf(bracketedCards(cursorOn(board ?? '[]')).length);
    const lacksStreets = (play.text.match(STREET_HEADING)?.length ?? 0) < lastStreet;
    readSeating(hand, play);
    while (play.nextLine()) {
      const count = hand.actions.length;
      readLine(hand, play, VERBS, AMOUNT_AFTER_COLON);
      const endsStreet = lacksStreets && hand.actions.length > count && isRoundOver(hand);
      if (endsStreet) hand.startStreet(Math.min(hand.street + 1, lastStreet));
    }
    readPotAndFees(hand, totalLine(summary));
    // The pot may be what was left after the rake.
    if (hand.rake && potGap(hand) === -hand.rake) hand.pot = (hand.pot ?? 0) + hand.rake;
    supplyCalls(hand);
    completeBoard(hand, summary);
    readMissingWins(hand, summary);
    readShownCards(hand, summary);
    takeBigBlindFromPosts(hand);
    seatInOrderOfPlay(hand);
  },
});

/** The calls of a street's last bet may be left out. They are supplied only if they make up exactly what the pot lacks. */
function supplyCalls(hand: HandBuilder): void {
  const { actions, players } = hand;
  let gap = potGap(hand);
  if (gap <= 0) return;
  const bets = actions.filter(({ kind }) => kind === 'bet' || kind === 'raise');
  const behind = players.map(({ stack, putIn }) => (stack ?? Infinity) - putIn);
  const supplies = bets.flatMap((bet, at) => {
    if (bets[at + 1]?.street === bet.street) return [];
    const end = actions.findLastIndex(({ street }) => street === bet.street);
    const matched = bet.streetBet - (bet === bets.at(-1) ? bet.player.returned : 0);
    const calls = players.flatMap((player) => {
      const last = actions.findLastIndex((action, index) => action.player === player && index <= end);
      if (!player.dealtIn || last >= actions.indexOf(bet) || actions[last]?.kind === 'fold') return [];
      const paid = actions[last]?.street === bet.street ? actions[last].streetBet : 0;
      const amount = Math.max(0, Math.min(matched - paid, behind[player.index]));
      behind[player.index] -= amount;
      gap -= amount;
      return amount > 0 ? [{ player, kind: 'call' as const, amount }] : [];
    });
    return [{ end, calls }];
  });
  // From the last, as an amendment moves the actions after it.
  if (gap === 0) for (const { end, calls } of supplies.toReversed()) hand.amend(actions[end], actions[end], ...calls);
}

/** Play mostly runs down the seat numbers, but not always, so the blinds and the first moves give the order. */
function seatInOrderOfPlay(hand: HandBuilder): void {
  const { actions, players } = hand;
  const button = players.find(({ seat }) => seat === hand.button);
  const blinds = ['small-blind', 'big-blind'].flatMap((kind) => actions.find((action) => action.kind === kind) ?? []);
  const movers = [...blinds, ...actions.filter(({ forced }) => !forced)].map(({ player }) => player);
  const order = [...new Set(movers)];
  const rises = order.filter(({ seat }, at) => seat > (order.at(at - 1)?.seat ?? seat)).length;
  const step = rises > order.length / 2 ? 1 : -1;
  // Whoever an ante has put all in makes no move, and follows the nearest seat that comes before.
  for (const player of players.filter((other) => !order.includes(other))) {
    const distance = ({ seat }: RecordedPlayer): number => ((player.seat - seat) * step + SEAT_CIRCLE) % SEAT_CIRCLE;
    order.splice(order.indexOf(order.toSorted((a, b) => distance(a) - distance(b))[0]) + 1, 0, player);
  }
  for (const [at, player] of order.entries()) player.seat = at + 1;
  hand.button = button?.seat ?? null;
}
