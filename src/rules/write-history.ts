// Writes a hand that `runout deal` played as a history, in PokerStars' text or in PHH.
import { parseCards } from '../cards/parse.js';
import type { GameName } from '../evaluator/games.js';
import { describeValue, highValue } from '../evaluator/value.js';
import { BIG_BLIND, NAMES, type PlayedHand, SMALL_BLIND } from './session.js';
import type { BetEvent } from './types.js';

const BLINDS = `($${SMALL_BLIND}/$${BIG_BLIND} USD)`;
const TITLES: Record<GameName, string> = {
  holdem: `Hold'em No Limit ${BLINDS}`,
  shortdeck: `6+ Hold'em No Limit ${BLINDS}`,
  omaha: `Omaha Pot Limit ${BLINDS}`,
  'omaha-hilo': `Omaha Hi/Lo Limit ($${BIG_BLIND}/$${2 * BIG_BLIND} USD)`,
};
const FOLDED = { preflop: 'before Flop', flop: 'on the Flop', turn: 'on the Turn', river: 'on the River' };
const HERO = 0;

/** One hand as PokerStars would write it for the first seat. */
export function writePokerStars(played: PlayedHand): string {
  const { number, time, game, stacks, hand } = played;
  const lines = [
    `PokerStars Hand #${number}:  ${TITLES[game.name]} - ${time.replaceAll('-', '/').replace('T', ' ')} UTC`,
    `Table 'Runout' ${stacks.length}-max Seat #${hand.button + 1} is the button`,
    ...stacks.map((stack, seat) => `Seat ${seat + 1}: ${NAMES[seat]} ($${stack} in chips)`),
  ];
  const outcomes = stacks.map(() => '');
  writeBetting(lines, outcomes, played);
  writePayouts(lines, outcomes, played);
  writeSummary(lines, outcomes, played);
  return `${lines.join('\n')}\n\n\n`;
}

/** `outcomes` gathers, by seat, what the summary will say. */
function writeBetting(lines: string[], outcomes: string[], { hand }: PlayedHand): void {
  const board: string[] = [];
  let folded = FOLDED.preflop;
  let topBet = 0;
  for (const event of hand.events) {
    if (event.type === 'board') {
      const earlier = board.length > 0 ? `[${board.join(' ')}] ` : '';
      lines.push(`*** ${event.street.toUpperCase()} *** ${earlier}[${event.cards.join(' ')}]`);
      board.push(...event.cards);
      folded = FOLDED[event.street];
      topBet = 0;
    } else if (event.type === 'uncalled')
      lines.push(`Uncalled bet ($${event.amount}) returned to ${NAMES[event.seat]}`);
    else {
      lines.push(`${NAMES[event.seat]}: ${actionText(event, topBet)}${event.allIn ? ' and is all-in' : ''}`);
      topBet = Math.max(topBet, event.to);
      if (event.type === 'fold')
        outcomes[event.seat] = `folded ${folded}${event.to + board.length === 0 ? " (didn't bet)" : ''}`;
      if (event.type === 'big-blind')
        lines.push('*** HOLE CARDS ***', `Dealt to ${NAMES[HERO]} [${hand.seat(HERO).cards.join(' ')}]`);
    }
  }
}

function actionText({ type, amount, to }: BetEvent, topBet: number): string {
  if (type === 'fold' || type === 'check') return `${type}s`;
  if (type === 'call' || type === 'bet') return `${type}s $${amount}`;
  return type === 'raise' ? `raises $${to - topBet} to $${to}` : `posts ${type.replace('-', ' ')} $${amount}`;
}

function writePayouts(lines: string[], outcomes: string[], { game, hand, result }: PlayedHand): void {
  const { pots, payouts, showdown } = result;
  const live = pots[0].eligible;
  if (showdown) lines.push('*** SHOW DOWN ***');
  else outcomes[live[0]] = `collected ($${payouts[live[0]]})`;
  for (const seat of showdown ? live : []) {
    const cards = hand.seat(seat).cards.join(' ');
    const made = describeValue(game, highValue(game, parseCards(cards), parseCards(hand.board.join('')))).toLowerCase();
    lines.push(`${NAMES[seat]}: shows [${cards}] (${made})`);
    outcomes[seat] = `showed [${cards}] and ${payouts[seat] > 0 ? `won ($${payouts[seat]})` : 'lost'} with ${made}`;
  }
  for (const [index, { winners }] of [...pots.entries()].reverse()) {
    const pot = potName(index, pots.length).toLowerCase();
    for (const { seat, amount } of winners) lines.push(`${NAMES[seat]} collected $${amount} from ${pot}`);
  }
  if (!showdown) lines.push(`${NAMES[live[0]]}: doesn't show hand`);
}

function potName(index: number, count: number): string {
  if (count === 1) return 'Pot';
  return index === 0 ? 'Main pot' : count === 2 ? 'Side pot' : `Side pot-${index}`;
}

function writeSummary(
  lines: string[],
  outcomes: readonly string[],
  { hand, order, result: { pots } }: PlayedHand,
): void {
  const parts = pots.length === 1 ? [] : pots.map(({ amount }, index) => ` ${potName(index, pots.length)} $${amount}.`);
  lines.push('*** SUMMARY ***', `Total pot $${hand.pot}${parts.join('')} | Rake $0`);
  if (hand.board.length > 0) lines.push(`Board [${hand.board.join(' ')}]`);
  const [small, big] = order.length === 2 ? order.toReversed() : order;
  for (const [seat, outcome] of outcomes.entries()) {
    const blind = seat === small ? ' (small blind)' : seat === big ? ' (big blind)' : '';
    lines.push(`Seat ${seat + 1}: ${NAMES[seat]}${seat === hand.button ? ' (button)' : ''}${blind} ${outcome}`);
  }
}

const VARIANTS: Record<GameName, string> = { holdem: 'NT', shortdeck: 'NS', omaha: 'PO', 'omaha-hilo': 'FO/8' };

/** One table of a `.phhs` file. */
export function writePhh(played: PlayedHand): string {
  const { number, time, game, stacks, order, result } = played;
  const list = (item: (seat: number, at: number) => string | number): string => `[${order.map(item).join(', ')}]`;
  const [year, month, day] = time.slice(0, 10).split('-').map(Number);
  const betSizes = game.splitsLow
    ? [`small_bet = ${BIG_BLIND}`, `big_bet = ${2 * BIG_BLIND}`]
    : [`min_bet = ${BIG_BLIND}`];
  const lines = [
    `[${number}]`,
    `variant = '${VARIANTS[game.name]}'`,
    'ante_trimming_status = true',
    `antes = ${list(() => 0)}`,
    `blinds_or_straddles = ${list((_, at) => [SMALL_BLIND, BIG_BLIND][at] ?? 0)}`,
    ...betSizes,
    `starting_stacks = ${list((seat) => stacks[seat])}`,
    `actions = ['${actionsOf(played).join("', '")}']`,
    `hand = ${number}`,
    `year = ${year}`,
    `month = ${month}`,
    `day = ${day}`,
    `time = ${time.slice(11)}`,
    "time_zone = 'UTC'",
    "currency = 'USD'",
    `players = ${list((seat) => `'${NAMES[seat]}'`)}`,
    `finishing_stacks = ${list((seat) => stacks[seat] + result.net[seat])}`,
  ];
  return `${lines.join('\n')}\n\n`;
}

function actionsOf({ order, hand, result }: PlayedHand): string[] {
  const label = (seat: number): string => `p${order.indexOf(seat) + 1}`;
  const withCards = (seat: number): string => hand.seat(seat).cards.join('');
  const actions = order.map((seat) => `d dh ${label(seat)} ${withCards(seat)}`);
  let bettingEnd = actions.length;
  for (const event of hand.events) {
    if (event.type === 'board') actions.push(`d db ${event.cards.join('')}`);
    else if (event.type === 'fold') bettingEnd = actions.push(`${label(event.seat)} f`);
    else if (event.type === 'check' || event.type === 'call') bettingEnd = actions.push(`${label(event.seat)} cc`);
    else if (event.type === 'bet' || event.type === 'raise')
      bettingEnd = actions.push(`${label(event.seat)} cbr ${event.to}`);
  }
  // Hands are shown as soon as the betting is over, before any cards that are still to come.
  const shown = result.showdown ? result.pots[0].eligible : [];
  return actions.toSpliced(bettingEnd, 0, ...shown.map((seat) => `${label(seat)} sm ${withCards(seat)}`));
}
