import { cardName } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
import { describeLow, describeValue, highValue, lowValue } from '../../evaluator/value.js';
import { STREET_NAMES } from '../../rules/streets.js';
import { mapped } from '../../support/mapped.js';
import { checkCards, isDealtOut } from '../model/card-check.js';
import { type HandLocation, type HandScore, type PlayerScore, SCHEMA } from '../model/hand-score.js';
import type { HandRecord, RecordedPlayer } from '../model/record.js';
import { positionsOf } from '../model/seating.js';
import { allInValue } from './all-in.js';
import { audit } from './audit.js';
import { noteDecisions } from './decisions.js';
import type { Showdown } from './dues.js';
import { fingerprintOf } from './fingerprint.js';
import { balance } from './ledger.js';

/** `evNet` has this many steps to each step of an amount: four decimals for dollars. */
const EV_STEPS = 100;
const EQUITY_STEPS = 1e6;

/**
 * Throws a `Refusal` for a hand that cannot be scored. `forTotals` leaves out the positions, cards and boards, which
 * totals read only after an all-in, or where the audit has no verdict.
 */
export function scoreHand(hand: HandRecord, { file, line }: HandLocation, forTotals = false): HandScore {
  const holeCards = checkCards(hand);
  const ledger = balance(hand);
  const { game, collected, outside, payoutMatches } = audit(hand, ledger, holeCards);
  const allIn = allInValue(hand, ledger, game, holeCards);
  const { scale } = hand;
  const players = mapped(ledger.players, (player, at): PlayerScore => {
    const invested = ledger.invested[at];
    const net = (collected[at] + outside[at] - invested) / scale;
    const showdown = !player.folded && ledger.live.length > 1;
    const isAllIn = allIn !== undefined && showdown;
    return {
      name: player.name,
      position: null,
      hero: player.hero,
      anonymous: player.anonymous,
      cards: null,
      showdown,
      hand: null,
      allInEquity: isAllIn ? Math.round(allIn.equities[at] * EQUITY_STEPS) / EQUITY_STEPS : null,
      invested: invested / scale,
      collected: collected[at] / scale,
      net,
      evNet: isAllIn ? (Math.round(allIn.expected[at] * EV_STEPS) - invested * EV_STEPS) / (scale * EV_STEPS) : net,
      stack: player.stack === null ? null : player.stack / scale,
      vpip: null,
      pfr: null,
      threeBet: null,
      cbet: null,
      sawFlop: false,
    };
  });
  noteDecisions(hand, ledger.players, players);
  const bigBlind = hand.bigBlind ?? largestBigBlind(hand);
  const isDescribed = !forTotals || allIn !== undefined || payoutMatches === null;
  if (isDescribed) describePlayers({ hand, ledger, game, holeCards }, players);
  return {
    schema: SCHEMA,
    file,
    line,
    id: hand.id,
    site: hand.site,
    game: game.name,
    status: 'scored',
    fingerprint: fingerprintOf(hand),
    time: hand.time,
    zone: hand.zone,
    stakes: hand.stakes,
    currency: hand.currency,
    bigBlind: bigBlind ? bigBlind / scale : null,
    allInStreet: allIn ? STREET_NAMES[allIn.street] : null,
    boards: isDescribed ? mapped(hand.boards, (board) => mapped(board, cardName)) : [],
    pot: ledger.total / scale,
    rake: hand.rakeUnknown && ledger.rake === 0 ? null : ledger.rake / scale,
    payoutMatches,
    limit: hand.limit,
    table: hand.table,
    tournament: hand.tournament,
    players,
  };
}

/** Fills in where each player sat, what they held, and what that made. */
function describePlayers({ hand, ledger, game, holeCards }: Showdown, scores: readonly PlayerScore[]): void {
  const positions = positionsOf(hand, ledger.players);
  for (let at = 0; at < scores.length; at++) {
    const player = ledger.players[at];
    const score = scores[at];
    score.position = positions[at];
    if (player.cards.length > 0) score.cards = mapped(player.cards, cardName);
    if (score.showdown && player.cards.length === holeCards && isDealtOut(hand))
      score.hand = describe(game, player, hand);
  }
}

function largestBigBlind(hand: HandRecord): number {
  return hand.actions.reduce((most, { kind, amount }) => (kind === 'big-blind' ? Math.max(most, amount) : most), 0);
}

function describe(game: Game, { cards }: RecordedPlayer, { boards: [board] }: HandRecord): string {
  const high = describeValue(game, highValue(game, cards, board));
  const low = lowValue(game, cards, board);
  return low > 0 ? `${high}; ${describeLow(low)}` : high;
}

/** The line for a hand, or a whole file, that is left out. */
export function leftOut(
  { file, line }: HandLocation,
  { status, reason }: { status: 'skipped' | 'rejected'; reason: string },
  hand?: Pick<HandScore, 'id' | 'site'>,
): HandScore {
  return {
    schema: SCHEMA,
    file,
    line,
    id: hand?.id ?? null,
    site: hand?.site ?? null,
    game: null,
    status,
    reason,
    fingerprint: null,
    time: null,
    zone: null,
    stakes: null,
    currency: null,
    bigBlind: null,
    allInStreet: null,
    boards: [],
    pot: null,
    rake: null,
    payoutMatches: null,
    limit: null,
    table: null,
    tournament: null,
    players: [],
  };
}
