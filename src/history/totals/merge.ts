// Decides what each copy of a hand adds to the results. Every hand counts once for everybody, from its first copy that
// passes the filters, and every hero's part in it is followed once, from the copy that shows their cards.
//
// Two things about a hand can depend on one that comes later: a hero's cards, when a friend's copy comes before their
// own, and short deck's ranking, which only a payout shows. From the first hand with such a question on, sheets wait
// while the later ones are looked through.
import { RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import type { HandStatus } from '../score/lines.js';
import { countCards, isHero, markHeroes, ScoredHand } from '../score/scored-hand.js';
import { type Sheet, SheetReader } from '../score/sheet.js';
import { Copies, type Met } from './copies.js';
import { type HandFilter, heroesThatFit, NO_FIT } from './filter.js';

/** These take about 150 bytes each while they wait. */
const MOST_WAITING = 300_000;

/** What a copy adds. It is filled again for the next one. */
export class Verdict {
  /** `scored` for the copy that counts. */
  status: HandStatus | 'filtered' = 'scored';
  passesFilters = true;
  /** An earlier copy was left out by the filters, and is now one more duplicate. */
  replacesFiltered = false;
  /** A bit for each seat of a hero that is to be followed from this copy. */
  followed = 0;
  met: Met = 0;
}

export interface MergeOptions {
  heroes: readonly string[];
  filter: HandFilter | undefined;
  /** Whether the results show the heroes' cards. */
  needsCards: boolean;
  mostWaiting?: number;
}

interface Waiting {
  sheet: Sheet;
  /** For each hand, once it has been looked through. */
  met: Int32Array | undefined;
}

export class Merge {
  readonly copies = new Copies();
  private readonly options: MergeOptions;
  private readonly rules = new TableRules();
  private readonly hand = new ScoredHand();
  private readonly verdict = new Verdict();
  private readonly waiting: Waiting[] = [];
  private handsWaiting = 0;

  constructor(options: MergeOptions) {
    this.options = options;
  }

  /** Takes in the next sheet. Call `next` until it returns false. */
  add(sheet: Sheet): void {
    const { heroes, needsCards } = this.options;
    const mayLackCards = needsCards && (heroes.length > 0 || sheet.hasHeroWithoutCards);
    const mayAsk = this.waiting.length > 0 || mayLackCards || sheet.settings.some(({ game }) => game === 'shortdeck');
    const met = mayAsk ? new Int32Array(sheet.count) : undefined;
    const hasQuestion = met !== undefined && this.lookThrough(sheet, met);
    if (hasQuestion || this.handsWaiting > 0) this.handsWaiting += sheet.count;
    this.waiting.push({ sheet, met });
  }

  /**
   * For the rows of the copy that counts, which stand for all copies. Gives the other heroes their cards, and returns a
   * bit for each seat of a hero who does not fit the filter.
   */
  joinHeroes(hand: ScoredHand, { met, followed }: Verdict): number {
    const { filter } = this.options;
    const { seats } = hand;
    let others = 0;
    for (let at = 0; at < seats.length; at++) {
      if (!isHero(seats[at]) || followed & (1 << at)) continue;
      seats[at].cards = this.copies.cardsOf(met, at);
      others |= 1 << at;
    }
    if (others === 0 || !filter) return 0;
    const fitting = heroesThatFit(filter, hand, others);
    return fitting === NO_FIT ? others : others & ~fitting;
  }

  /** Visits the hands of the oldest sheet, if it need not wait any longer. Returns whether there was one. */
  next(isAtEnd: boolean, visit: (hand: ScoredHand, verdict: Verdict) => void): boolean {
    const { mostWaiting = MOST_WAITING } = this.options;
    const mustWait = !isAtEnd && this.handsWaiting > 0 && this.handsWaiting <= mostWaiting;
    const oldest = mustWait ? undefined : this.waiting.shift();
    if (!oldest) return false;
    const { hand, verdict } = this;
    this.handsWaiting = Math.max(0, this.handsWaiting - oldest.sheet.count);
    const reader = new SheetReader(oldest.sheet);
    for (let at = 0; reader.read(hand); at++) {
      verdict.status = hand.status;
      verdict.passesFilters = true;
      verdict.replacesFiltered = false;
      verdict.followed = 0;
      if (hand.status === 'scored') this.judge(oldest.met ? oldest.met[at] : this.identify());
      visit(hand, verdict);
    }
    return true;
  }

  /** Returns whether a later hand could tell more of one of these. */
  private lookThrough(sheet: Sheet, met: Int32Array): boolean {
    const { hand, options } = this;
    const reader = new SheetReader(sheet);
    let hasQuestion = false;
    for (let at = 0; reader.read(hand); at++) {
      if (hand.status !== 'scored') continue;
      met[at] = this.identify();
      markHeroes(hand, options.heroes);
      if (hand.setting.game === 'shortdeck' && this.rules.look(hand)) hasQuestion = true;
      hasQuestion ||= options.needsCards && hand.seats.some((seat) => isHero(seat) && countCards(seat.cards) < 2);
    }
    return hasQuestion;
  }

  private identify(): Met {
    const { hand, copies } = this;
    const met = copies.identify(hand);
    if (this.options.needsCards && copies.isAnyFollowed(met, copies.newlyKnown)) {
      throw tooLate(hand, "shows a hero's cards for a hand that was met without them");
    }
    return met;
  }

  private judge(met: Met): void {
    const { hand, verdict, copies } = this;
    const { heroes, filter, needsCards } = this.options;
    const { seats } = hand;
    markHeroes(hand, heroes);
    if (hand.setting.game === 'shortdeck') this.rules.apply(hand);
    let own = 0;
    let elsewhere = 0;
    for (let at = 0; at < seats.length; at++) {
      if (!isHero(seats[at])) continue;
      if (needsCards && countCards(copies.cardsOf(met, at)) > countCards(seats[at].cards)) elsewhere |= 1 << at;
      else own |= 1 << at;
    }
    verdict.met = met;
    verdict.status = 'duplicate';
    // The heroes' own copies stand for this one.
    if (own === 0 && elsewhere !== 0) return;
    const fitting = filter ? heroesThatFit(filter, hand, own) : own;
    const wasJudged = copies.judge(met);
    verdict.passesFilters = fitting !== NO_FIT;
    if (fitting === NO_FIT) {
      if (!wasJudged) verdict.status = 'filtered';
      return;
    }
    verdict.followed = copies.follow(met, fitting);
    if (copies.isCounted(met)) return;
    copies.count(met, hand);
    verdict.status = 'scored';
    verdict.replacesFiltered = wasJudged;
  }
}

function tooLate({ setting, line }: ScoredHand, what: string): RunoutError {
  const place = `"${setting.file}:${line}"`;
  const message = `${place} ${what}, over ${grouped(MOST_WAITING)} hands before; give that file before the others`;
  return new RunoutError('TOO_LARGE', message);
}

/**
 * Whether trips beat a straight at each short deck table. No history says, but a payout may show it. A hand goes by the
 * last such payout before it or, if there is none, by the first after it.
 */
class TableRules {
  private readonly shown = new Map<string, boolean>();
  /** The rule by which hands were valued while their table had shown none. */
  private readonly assumed = new Map<string, boolean>();

  /** For hands ahead of those that are applied. Returns whether the hand needs a rule that is not yet known. */
  look(hand: ScoredHand): boolean {
    const table = tableOf(hand);
    if (this.shown.has(table)) return false;
    if (!hand.showsRule) return dependsOnRule(hand);
    if (this.assumed.get(table) === !hand.tripsBeatStraight) {
      throw tooLate(hand, 'shows how its table ranks trips and straights, on which an all-in EV depended');
    }
    this.shown.set(table, hand.tripsBeatStraight);
    return false;
  }

  apply(hand: ScoredHand): void {
    const table = tableOf(hand);
    if (hand.showsRule) this.shown.set(table, hand.tripsBeatStraight);
    const rule = this.shown.get(table);
    if (rule === undefined && dependsOnRule(hand)) this.assumed.set(table, hand.tripsBeatStraight);
    if (rule === undefined || rule === hand.tripsBeatStraight || !dependsOnRule(hand)) return;
    hand.tripsBeatStraight = rule;
    for (const seat of hand.seats) {
      if (Number.isNaN(seat.otherEvNet)) continue;
      [seat.evNet, seat.otherEvNet] = [seat.otherEvNet, seat.evNet];
      [seat.equity, seat.otherEquity] = [seat.otherEquity, seat.equity];
    }
  }
}

export function tableOf({ setting }: ScoredHand): string {
  return `${setting.site}\n${setting.table}`;
}

function dependsOnRule({ seats }: ScoredHand): boolean {
  return seats.some(({ otherEvNet }) => !Number.isNaN(otherEvNet));
}
