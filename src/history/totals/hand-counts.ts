// What became of the hands that were met, and what the totals should be read with.
import { grouped } from '../../support/text.js';
import type { HandReference, HandStatus } from '../score/lines.js';
import { DEPTH, FACT, isHero, type ScoredHand } from '../score/scored-hand.js';
import type { HandFilter } from './filter.js';
import type { Verdict } from './merge.js';

/** Of each kind of problem. The lines of `jsonl` have them all. */
const PROBLEMS_LISTED = 100;

/** Every hand met, by its status. `filtered` is there if a filter was given, and those hands are not among `scored`. */
export type StatusCounts = Record<HandStatus, number> & { filtered?: number };

export interface AuditTotals {
  showdowns: number;
  checked: number;
  mismatched: number;
  mismatches: HandReference[];
  /** The showdowns that were not checked only because of a cash-out. It is there if there are any. */
  cashOuts?: number;
}

export interface LeftOut extends HandReference {
  status: 'skipped' | 'rejected';
  reason: string;
}

export class HandCounts {
  readonly audit: AuditTotals = { showdowns: 0, checked: 0, mismatched: 0, mismatches: [] };
  readonly leftOut: LeftOut[] = [];
  private readonly filter: HandFilter | undefined;
  private readonly byStatus = { scored: 0, duplicate: 0, skipped: 0, rejected: 0, filtered: 0 };
  /** By `DEPTH`: the hands that count, and those that the filters left out. */
  private readonly scoredAtDepth = [0, 0, 0];
  private readonly filteredAtDepth = [0, 0, 0];
  private withoutRake = 0;
  private anonymous = 0;
  private stored = 0;

  constructor(filter: HandFilter | undefined) {
    this.filter = filter;
  }

  add(hand: ScoredHand, { status, replacesFiltered }: Verdict): void {
    const { byStatus } = this;
    if (status === 'scored') this.addScored(hand);
    else byStatus[status]++;
    if (replacesFiltered) {
      byStatus.filtered--;
      byStatus.duplicate++;
    }
    if (status === 'filtered') this.filteredAtDepth[hand.depth]++;
    if ((status === 'skipped' || status === 'rejected') && byStatus[status] <= PROBLEMS_LISTED) {
      this.leftOut.push({ ...referenceTo(hand), status, reason: hand.reason ?? '' });
    }
  }

  hands(): StatusCounts {
    const { filtered, ...others } = this.byStatus;
    return this.filter ? { ...others, filtered } : others;
  }

  warnings(wantsActions: boolean): string[] {
    const { scored, filtered } = this.byStatus;
    const [bare, early] = this.filteredAtDepth;
    const again = 'score their histories again';
    const notes: [count: number, text: string][] = [
      [scored === 0 ? filtered : 0, 'no hand matches the filters: they leave out all #'],
      [this.withoutRake, "the rake is not recorded in # of the hands, so their winners' results are before rake"],
      [this.anonymous, "# of the hands name no player and mark no hero, so they are in nobody's totals"],
      [
        this.scoredAtDepth[DEPTH.results],
        `# of the hands were stored without statistics, stacks, pot types or tournaments, and add no chances; ${again} to count them`,
      ],
      [
        this.scoredAtDepth[DEPTH.firstStatistics],
        `# of the hands were stored without their pot type, and add no chances to RFI, steals, 4-bets, aggression or folds to a steal, 3-bet or c-bet; ${again} to count them`,
      ],
      [this.filter?.potTypes ? bare + early : 0, `# stored hands have no pot type, so they are left out; ${again}`],
      [this.filter?.stacks ? bare : 0, `# stored hands have no stacks, so they are left out; ${again}`],
      [this.filter?.tournaments ? bare : 0, `# stored hands name no tournament, so they are left out; ${again}`],
      [wantsActions ? this.stored : 0, '# of the hands are stored lines, which hold no actions; give their histories'],
    ];
    return notes.filter(([count]) => count > 0).map(([count, text]) => text.replace('#', grouped(count)));
  }

  private addScored(hand: ScoredHand): void {
    const { audit } = this;
    let hasShowdown = false;
    let isEveryHandKnown = true;
    let hasSomebody = false;
    for (let at = 0; at < hand.seats.length; at++) {
      const seat = hand.seats[at];
      hasSomebody ||= !(seat.facts & FACT.anonymous) || isHero(seat);
      if (!(seat.facts & FACT.showdown)) continue;
      hasShowdown = true;
      isEveryHandKnown &&= seat.made !== null;
    }
    this.byStatus.scored++;
    this.scoredAtDepth[hand.depth]++;
    if (hand.setting.isStored) this.stored++;
    if (Number.isNaN(hand.rake)) this.withoutRake++;
    if (!hasSomebody) this.anonymous++;
    if (hand.payoutMatches === false && ++audit.mismatched <= PROBLEMS_LISTED) audit.mismatches.push(referenceTo(hand));
    if (!hasShowdown) return;
    audit.showdowns++;
    if (hand.payoutMatches !== null) audit.checked++;
    // With every hand known, only a cash-out that the site does not mark can have kept the audit from a verdict.
    else if (isEveryHandKnown) audit.cashOuts = (audit.cashOuts ?? 0) + 1;
  }
}

function referenceTo({ setting, line, id }: ScoredHand): HandReference {
  return { file: setting.file, line, id };
}
