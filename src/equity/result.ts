import { cardName } from '../cards/card.js';
import { SHARE, TIE, TOTAL, WIN } from '../engines/core/counters.layout.js';
import { liveHandCount } from '../engines/core/job.js';
import { countersOf, ratio } from '../engines/core/tally.js';
import { playerError } from '../engines/sampler/errors.js';
import { RunoutError } from '../support/errors.js';
import { breakdownsOf } from './breakdowns/breakdowns.js';
import type { Request } from './query/request.js';
import type { EquityResult, PlayerEquity } from './result-types.js';
import type { Outcome } from './work.js';

export function resultOf({ query, settings }: Request, outcome: Outcome): EquityResult {
  const { job, tally, trials, complete } = outcome;
  const { names, by } = settings;
  if (!(tally.sums[TOTAL] > 0)) {
    throw new RunoutError('BAD_RANGE', 'the weights of every possible deal are too small to count');
  }
  const players = query.players.map(
    (player, seat): PlayerEquity => ({
      input: player.input,
      ...(names[seat] && { name: names[seat] }),
      combos: player.combos,
      liveCombos: liveHandCount(query, seat),
      equity: ratio(tally, countersOf(seat) + SHARE),
      win: ratio(tally, countersOf(seat) + WIN),
      tie: ratio(tally, countersOf(seat) + TIE),
      stdError: playerError(tally, job, seat),
    }),
  );
  return {
    game: query.game.name,
    board: query.board.map(cardName),
    dead: query.dead.map(cardName),
    method: trials === null ? 'exact' : 'monte-carlo',
    complete,
    trials,
    seed: trials === null ? null : settings.seed,
    players,
    ...(by.length > 0 && { breakdown: breakdownsOf(query, [settings], job, tally)[0] }),
    warnings: [],
  };
}
