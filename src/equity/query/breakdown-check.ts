import { BOARD_SIZE } from '../../cards/card.js';
import { BREAKDOWNS, type BreakdownKind } from '../../engines/core/breakdown-kinds.js';
import { isRandom } from '../../engines/core/holding.js';
import { RunoutError } from '../../support/errors.js';
import { liveCombosOf, type Query } from './query.js';

/** A row each, or a random hand written out. Every range of four cards fits. */
const MOST_LISTED_HANDS = 300_000;
/** Each is looked at once, before the first showdown. */
const MOST_SORTED_HANDS = 3_000_000;

function refuse(message: string): never {
  throw new RunoutError('BAD_OPTION', message);
}

/** Whether the breakdown goes by the hand that the player holds now. */
export function sortsHands(kind: BreakdownKind, { board }: Query): boolean {
  return kind === 'made' ? board.length > 0 : kind !== 'card' && kind !== 'flop';
}

export function checkBreakdown(kind: BreakdownKind, query: Query, player: number): void {
  const { game, board, players } = query;
  if (!BREAKDOWNS.includes(kind)) refuse(`there is no breakdown by "${kind}"; use ${BREAKDOWNS.join(', ')}`);
  if (kind === 'card' && (board.length === 0 || board.length === BOARD_SIZE)) {
    refuse('a breakdown by card shows the next card, so it needs a board of 3 or 4 cards');
  }
  if (kind === 'flop' && board.length > 0) {
    refuse('a breakdown by flop goes over every flop; leave out the board, or use --by card for the next card');
  }
  if (kind === 'hand' && game.playsExactlyTwo) {
    refuse(`the grid of a breakdown by hand is for two hole cards; in ${game.label}, use combo`);
  }
  const combos = liveCombosOf(query, players[player]);
  const most = kind === 'combo' || isRandom(players[player]) ? MOST_LISTED_HANDS : MOST_SORTED_HANDS;
  if (combos <= most || !sortsHands(kind, query)) return;
  const [limit, size] = [most, combos].map((count) => count.toLocaleString('en-US'));
  const fault = `a breakdown by ${kind} takes at most ${limit} hands, and player ${player + 1} has ${size}`;
  throw new RunoutError('TOO_LARGE', `${fault}; narrow the range, or choose another --player`);
}
