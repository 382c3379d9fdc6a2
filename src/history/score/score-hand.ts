// From a hand's record to its score: the cards are checked, the ledger balanced, the pots audited and an all-in valued.

import type { Game } from '../../evaluator/games.js';
import { VALUE_COUNT } from '../../evaluator/sizes.layout.js';
import { describeLow, describeValue, highValue, lowValue } from '../../evaluator/value.js';
import { checkCards, isDealtOut } from '../model/card-check.js';
import { type HandRecord, isAllIn, type RecordedPlayer } from '../model/record.js';
import { type AllIn, allInValue } from './all-in.js';
import { type Audit, audit, withOtherRule } from './audit.js';
import { noteDecisions } from './decisions.js';
import { takeFingerprint, takeKey } from './identity.js';
import { balance, type Ledger, uncalledOf } from './ledger.js';
import {
  DEPTH,
  FACT,
  factsOfOutcome,
  NO_ACTIONS,
  NO_BOARDS,
  packCards,
  type ScoredAction,
  type ScoredHand,
  type Seat,
  type Setting,
} from './scored-hand.js';
import { notePositions } from './seating.js';

/** `evNet` has this many steps to each step of an amount: four decimals for dollars. */
const EV_STEPS = 100;
const EQUITY_STEPS = 1e6;

/** Fills in `hand`, or throws a `Refusal` for a record that cannot be scored. */
export function scoreHand(record: HandRecord, hand: ScoredHand, withActions: boolean): void {
  const holeCards = checkCards(record);
  const ledger = balance(record);
  const verdict = audit(record, ledger, holeCards);
  const { game } = verdict;
  const allIn = ledger.live.length > 1 ? allInValue(record, ledger, game, holeCards) : undefined;
  const { scale, boards } = record;
  hand.setting = settingOf(record);
  hand.line = record.line;
  hand.id = record.id;
  hand.status = 'scored';
  hand.reason = null;
  hand.time = record.time;
  hand.depth = DEPTH.all;
  hand.board = boards.length > 0 ? packCards(boards[0]) : 0;
  hand.otherBoards = boards.length > 1 ? boards.slice(1).map(packCards) : NO_BOARDS;
  hand.pot = ledger.total / scale;
  hand.rake = record.rakeUnknown && ledger.rake === 0 ? NaN : ledger.rake / scale;
  hand.payoutMatches = verdict.payoutMatches;
  hand.allInStreet = allIn ? allIn.street : null;
  hand.tripsBeatStraight = game.ranking === 'shortdeck-trips';
  hand.showsRule = verdict.showsRule;
  hand.actions = withActions ? actionsOf(record, ledger) : NO_ACTIONS;
  const seats = hand.seatPlayers(ledger.players.length);
  fillSeats(seats, record, ledger, verdict);
  notePositions(record, ledger, seats);
  noteDecisions(record, ledger.players, hand);
  noteOutcomes(seats, record, ledger, game, holeCards);
  if (allIn) {
    const isRuleOpen = game.name === 'shortdeck' && !verdict.showsRule;
    const other = isRuleOpen ? allInValue(record, ledger, withOtherRule(game), holeCards) : undefined;
    noteAllIn(seats, ledger, scale, allIn, other ?? allIn);
  }
  takeFingerprint(record, hand);
  takeKey(hand);
}

function settingOf(record: HandRecord): Setting {
  const { file, site, zone, stakes, currency, limit, table, tournament } = record;
  const game = record.game.name;
  const bigBlind = (record.bigBlind ?? largestBigBlind(record)) / record.scale || null;
  return { file, isStored: false, site, game, zone, stakes, currency, bigBlind, limit, table, tournament };
}

function largestBigBlind({ actions }: HandRecord): number {
  return actions.reduce((most, { kind, amount }) => (kind === 'big-blind' ? Math.max(most, amount) : most), 0);
}

function fillSeats(seats: readonly Seat[], record: HandRecord, ledger: Ledger, { collected, sellers }: Audit): void {
  const { scale } = record;
  for (let at = 0; at < seats.length; at++) {
    const seat = seats[at];
    const player = ledger.players[at];
    seat.name = player.name;
    seat.facts = (player.hero ? FACT.hero : 0) | (player.anonymous ? FACT.anonymous : 0);
    seat.cards = player.cards.length === 0 ? 0 : packCards(player.cards);
    seat.stack = player.stack === null ? NaN : player.stack / scale;
    seat.invested = ledger.invested[at] / scale;
    seat.collected = sellers.length > 0 && sellers.includes(at) ? 0 : collected[at] / scale;
    seat.net = seat.evNet = (collected[at] + player.outside - ledger.invested[at]) / scale;
    seat.equity = seat.otherEquity = seat.otherEvNet = NaN;
    seat.bets = seat.moves = 0;
  }
}

function noteOutcomes(seats: readonly Seat[], record: HandRecord, ledger: Ledger, game: Game, holeCards: number): void {
  for (let at = 0; at < seats.length; at++) {
    const seat = seats[at];
    const player = ledger.players[at];
    const showdown = !player.folded && ledger.live.length > 1;
    seat.facts |= factsOfOutcome(showdown, seat.collected > 0, (seat.facts & FACT.sawFlop) !== 0);
    const isRanked = showdown && player.cards.length === holeCards && isDealtOut(record);
    seat.made = isRanked ? describe(game, player, record) : null;
  }
}

/** Each of a game's few thousand values is put into words once. */
const descriptions = new Map<Game['ranking'], string[]>();

function describe(game: Game, { cards }: RecordedPlayer, { boards: [board] }: HandRecord): string {
  const value = highValue(game, cards, board);
  const known = descriptions.get(game.ranking) ?? new Array(VALUE_COUNT);
  descriptions.set(game.ranking, known);
  known[value] ??= describeValue(game, value);
  const high = known[value];
  const low = lowValue(game, cards, board);
  return low > 0 ? `${high}; ${describeLow(low)}` : high;
}

/** `other` is the value by short deck's other rule, which the table may yet turn out to play. */
function noteAllIn(seats: readonly Seat[], ledger: Ledger, scale: number, allIn: AllIn, other: AllIn): void {
  for (const at of ledger.live) {
    const equityOf = ({ equities }: AllIn): number => Math.round(equities[at] * EQUITY_STEPS) / EQUITY_STEPS;
    const evNetOf = ({ expected }: AllIn): number =>
      (Math.round(expected[at] * EV_STEPS) - ledger.invested[at] * EV_STEPS) / (scale * EV_STEPS);
    const seat = seats[at];
    seat.facts |= FACT.allIn;
    seat.equity = equityOf(allIn);
    seat.evNet = evNetOf(allIn);
    if (equityOf(other) === seat.equity && evNetOf(other) === seat.evNet) continue;
    seat.otherEquity = equityOf(other);
    seat.otherEvNet = evNetOf(other);
  }
}

function actionsOf({ actions, scale }: HandRecord, ledger: Ledger): ScoredAction[] {
  const scored = actions.map((action) => ({
    seat: ledger.players.indexOf(action.player),
    street: action.street,
    kind: action.kind,
    amount: action.amount / scale,
    streetBet: action.streetBet / scale,
    returned: 0,
    isAllIn: isAllIn(action),
  }));
  ledger.players.forEach((_, at) => {
    const returned = uncalledOf(ledger, at);
    const last = returned > 0 && scored.findLast(({ seat, amount }) => seat === at && amount > 0);
    if (last) last.returned = returned / scale;
  });
  return scored;
}
