// What became of the hands that were met.
import { grouped } from '../../support/text.js';
import type { HandReference, HandStatus } from '../model/hand-score.js';
import { HAND_FLAGS, type LeftOut, type PackedResults } from './packed-results.js';
import { detached } from './players/rows.js';

/** Of each kind of problem. `--format jsonl` has them all. */
const PROBLEMS_LISTED = 100;

/** Every hand met, by its status. `filtered` is there if a filter was given, and those hands are not among `scored`. */
export type HandCounts = Record<HandStatus, number> & { filtered?: number };

export interface AuditTotals {
  showdowns: number;
  checked: number;
  mismatched: number;
  mismatches: HandReference[];
  /** The showdowns that were not checked only because of a cash-out. It is there if there are any. */
  cashOuts?: number;
}

export class Census {
  readonly hands: HandCounts = { scored: 0, duplicate: 0, skipped: 0, rejected: 0 };
  readonly audit: AuditTotals = { showdowns: 0, checked: 0, mismatched: 0, mismatches: [] };
  readonly leftOut: LeftOut[] = [];
  /** The names of the heroes, in filtered hands too. */
  readonly heroes = new Set<string>();
  private withoutRake = 0;
  private withoutStatistics = 0;
  private anonymous = 0;

  constructor(hasFilter: boolean) {
    if (hasFilter) this.hands.filtered = 0;
  }

  add({ handFlags, leftOut, mismatches, heroes }: PackedResults, duplicates: readonly boolean[]): void {
    for (let hand = 0; hand < handFlags.length; hand++) {
      if (duplicates[hand]) this.hands.duplicate++;
      else this.count(handFlags[hand]);
    }
    for (const hand of leftOut) if (++this.hands[hand.status] <= PROBLEMS_LISTED) this.leftOut.push(detached(hand));
    for (const [hand, reference] of mismatches) {
      if (duplicates[hand]) continue;
      if (++this.audit.mismatched <= PROBLEMS_LISTED) this.audit.mismatches.push(detached(reference));
    }
    for (const name of heroes) if (!this.heroes.has(name)) this.heroes.add(detached(name));
  }

  warnings(): string[] {
    const { scored, filtered = 0 } = this.hands;
    const notes: [count: number, text: string][] = [
      [scored === 0 ? filtered : 0, 'no hand matches the filters: they leave out all #'],
      [this.withoutRake, "the rake is not recorded in # of the hands, so their winners' results are before rake"],
      [this.anonymous, "# of the hands name no player and mark no hero, so they are in nobody's totals"],
      [
        this.withoutStatistics,
        '# of the hands were stored without statistics, and add no chances; score their histories again to count them',
      ],
    ];
    return notes.filter(([count]) => count > 0).map(([count, text]) => text.replace('#', grouped(count)));
  }

  private count(flags: number): void {
    if (flags & HAND_FLAGS.scored) this.hands.scored++;
    if (flags & HAND_FLAGS.filtered) this.hands.filtered = (this.hands.filtered ?? 0) + 1;
    if (flags & HAND_FLAGS.showdown) this.audit.showdowns++;
    if (flags & HAND_FLAGS.checked) this.audit.checked++;
    if (flags & HAND_FLAGS.cashOut) this.audit.cashOuts = (this.audit.cashOuts ?? 0) + 1;
    if (flags & HAND_FLAGS.rakeUnknown) this.withoutRake++;
    if (flags & HAND_FLAGS.anonymous) this.anonymous++;
    if (flags & HAND_FLAGS.noStatistics) this.withoutStatistics++;
  }
}
