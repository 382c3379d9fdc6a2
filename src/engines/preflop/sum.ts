import { cardsIn } from '../../cards/card-set.js';
import { CELL_SIZE, SHARE, TIE, TOTAL, WIN } from '../core/counters.layout.js';
import type { Holding } from '../core/holding.js';
import type { Job } from '../core/job.js';
import { addUpGroups, countersOf, layoutOf } from '../core/tally.js';
import { entryOf, firstWins, handCode, PREFLOP_BOARDS, preflopTable, ties } from './table.js';

/** A range as whole numbers, by hand. */
interface CodedRange {
  readonly codes: Int32Array;
  readonly highs: Uint8Array;
  readonly lows: Uint8Array;
  readonly weights: Float64Array;
}

function coded({ hands, weights }: Holding): CodedRange {
  const { length } = hands;
  const range = { codes: new Int32Array(length), highs: new Uint8Array(length), lows: new Uint8Array(length), weights };
  for (let index = 0; index < length; index++) {
    const cards = cardsIn(hands[index]);
    range.codes[index] = handCode(cards);
    range.highs[index] = cards[0];
    range.lows[index] = cards[1];
  }
  return range;
}

/** The weighted boards that one hand of `own` wins, ties and loses against a whole range. */
function meet(own: CodedRange, index: number, { codes, highs, lows, weights }: CodedRange): [number, number, number] {
  const table = preflopTable();
  const code = own.codes[index];
  const high = own.highs[index];
  const low = own.lows[index];
  let won = 0;
  let tied = 0;
  let lost = 0;
  for (let other = 0; other < codes.length; other++) {
    if (highs[other] === high || highs[other] === low || lows[other] === high || lows[other] === low) continue;
    const entry = entryOf(code, codes[other]);
    const first = firstWins(table, entry);
    const split = ties(table, entry);
    const wins = code > codes[other] ? first : PREFLOP_BOARDS - first - split;
    won += weights[other] * wins;
    tied += weights[other] * split;
    lost += weights[other] * (PREFLOP_BOARDS - wins - split);
  }
  return [won, tied, lost];
}

/** The counters of two listed ranges: a weighted sum over their match-ups. */
export function sumPreflopTable(job: Job): Float64Array {
  const hero = job.subject?.player ?? 0;
  const own = coded(job.players[hero]);
  const other = coded(job.players[1 - hero]);
  const layout = layoutOf(job);
  const counters = new Float64Array(layout.size);
  const credit = (player: number, won: number, tied: number): void => {
    counters[countersOf(player) + SHARE] += won + tied / 2;
    counters[countersOf(player) + WIN] += won;
    counters[countersOf(player) + TIE] += tied;
  };
  own.weights.forEach((weight, index) => {
    const [won, tied, lost] = meet(own, index, other);
    const all = weight * (won + tied + lost);
    counters[TOTAL] += all;
    credit(hero, weight * won, weight * tied);
    credit(1 - hero, weight * lost, weight * tied);
    if (!job.subject) return;
    const cell = layout.hands + CELL_SIZE * (job.subject.cellOfHand[index] ?? 0);
    counters[cell] += all;
    counters[cell + 1] += weight * (won + tied / 2);
  });
  addUpGroups(counters, job, layout);
  return counters;
}
