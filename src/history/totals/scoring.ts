// One run of `score`. Data goes one way:
//
//   files ─ threads or cache ─▶ sheets ─ merge ─▶ each hand with its verdict ─▶ counts, accounts, groups, list, rows
//
// Only the first arrow is shared between threads. All after it runs here and in input order, which is why the output
// has the same bytes on any number of threads, with or without a cache.
import { grouped } from '../../support/text.js';
import { type HandScore, lineOf, markNumberedInLine } from '../score/lines.js';
import { DEPTH, isHero, type ScoredHand, type Seat, spellingsOf } from '../score/scored-hand.js';
import { type Account, Accounts, MAX_PLAYERS_TOTALLED, type PlayerTotals } from './accounts.js';
import type { Charts } from './charts.js';
import { asksOfHero, type HandFilter } from './filter.js';
import { type Grouping, Groups, type GroupTotals } from './groups.js';
import { type AuditTotals, HandCounts, type LeftOut, type StatusCounts } from './hand-counts.js';
import { HandList, type ListedHand, type Swing, Swings } from './hand-list.js';
import { Merge, type Verdict } from './merge.js';
import { pagesOf, type RowOrder, rowsOf } from './order.js';
import { type ActionRow, type PlayerRow, type RowKind, rowsOfHand } from './rows.js';
import { type HistorySource, sheetsOf } from './sheets.js';

export interface GroupRequest {
  by: readonly Grouping[];
  order: RowOrder | undefined;
}

/** @internal What was asked for, once it is checked. */
export interface ScoreRequest {
  readonly source: HistorySource;
  readonly filter: HandFilter | undefined;
  /** What to give of each hand as it comes: its line, or its rows. */
  readonly records?: 'lines' | RowKind;
  readonly groups?: GroupRequest;
  readonly list?: RowOrder;
}

export type LineOrRow = HandScore | PlayerRow | ActionRow;

/** What is ready before the end. */
export interface ScorePart {
  records: LineOrRow[];
  listed: ListedHand[];
}

/** What is known at the end. Its rows are made as they are read, and can be read again. */
export interface Summary {
  hands: StatusCounts;
  /** Heroes first, then by the number of hands. */
  players: Iterable<PlayerTotals>;
  groups?: Iterable<GroupTotals>;
  /** The greatest in big blinds first. The heroes' own, if there is a hero. */
  swings: Swing[];
  audit: AuditTotals;
  leftOut: LeftOut[];
  warnings: string[];
}

/** @internal Read it to its end, then ask for its summary once. */
export class Scoring {
  private readonly request: ScoreRequest;
  private readonly charts: Charts | undefined;
  private readonly merge: Merge;
  private readonly counts: HandCounts;
  private readonly accounts = new Accounts();
  private readonly groups: Groups | undefined;
  private readonly list: HandList | undefined;
  private readonly heroSwings = new Swings();
  private readonly otherSwings = new Swings();
  private records: LineOrRow[] = [];
  /** Whether a hero's own copy of a hand has come after its rows. */
  private hasLateHero = false;

  /** `charts` are fed as the run goes. */
  constructor(request: ScoreRequest, charts?: Charts) {
    const { source, filter, records, groups, list } = request;
    this.request = request;
    this.charts = charts;
    // Both kinds of rows must come from the same copy of a hand, or their keys would not join.
    const needsCards = Boolean(list || charts || groups?.by.includes('hand') || (records && records !== 'lines'));
    this.merge = new Merge({ heroes: spellingsOf(source.heroes), filter, needsCards });
    this.counts = new HandCounts(filter);
    this.groups = groups && new Groups(groups.by);
    this.list = list && new HandList(list);
  }

  async *read(): AsyncGenerator<ScorePart, void> {
    const { merge, request } = this;
    const add = (hand: ScoredHand, verdict: Verdict): void => this.add(hand, verdict);
    for await (const sheet of sheetsOf(request.source, request.records === 'actions')) {
      merge.add(sheet);
      while (merge.next(false, add)) yield this.takePart();
    }
    while (merge.next(true, add)) yield this.takePart();
    for (const listed of pagesOf(this.list?.takeSorted() ?? [])) yield { records: [], listed };
  }

  summary(): Summary {
    const { counts, groups, request } = this;
    const rowWarnings = this.rowWarnings();
    // A hand that was chosen for one hero's seat, stack or cards says nothing of another's.
    if (request.filter && asksOfHero(request.filter)) this.accounts.dropUnfollowed();
    const accounts = this.accounts.sorted();
    const heroes = accounts.filter(({ hero }) => hero);
    for (const hero of heroes) groups?.addUnfollowed(hero);
    const warnings = [...this.heroWarnings(accounts, heroes), ...counts.warnings(request.records === 'actions')];
    warnings.push(...rowWarnings);
    if (this.accounts.isFull && !request.records) {
      warnings.push(`only the heroes and the first ${grouped(MAX_PLAYERS_TOTALLED)} players met are totalled`);
    }
    return {
      hands: counts.hands(),
      players: rowsOf(accounts, (account) => account.totals()),
      ...(groups && { groups: groups.rows(request.groups?.order) }),
      swings: (heroes.length > 0 ? this.heroSwings : this.otherSwings).greatest,
      audit: counts.audit,
      leftOut: counts.leftOut,
      warnings,
    };
  }

  private takePart(): ScorePart {
    const { records } = this;
    this.records = [];
    return { records, listed: this.list?.takeReady() ?? [] };
  }

  private add(hand: ScoredHand, verdict: Verdict): void {
    const { status, followed } = verdict;
    const { seats } = hand;
    const isCounted = status === 'scored';
    // A stored line is written again as it was.
    if (hand.depth !== DEPTH.all && this.request.records !== 'lines') markNumberedInLine(hand);
    this.counts.add(hand, verdict);
    if (this.request.records) this.addRecords(hand, verdict);
    for (let at = 0; at < seats.length; at++) {
      const seat = seats[at];
      const account = isCounted || isHero(seat) ? this.accounts.of(hand, seat) : undefined;
      if (!account) continue;
      if (isCounted) account.sums.add(hand, seat);
      if (followed & (1 << at)) {
        if (!isCounted) this.accounts.recount(account, hand, seat, this.merge.copies, verdict.met);
        this.follow(account, hand, seat);
      } else if (isCounted) this.charts?.addOther(account, hand, seat);
    }
    if (isCounted && hand.allInStreet !== null && this.accounts.heroNames.size === 0)
      this.otherSwings.addUnluckiest(hand);
  }

  private addRecords(hand: ScoredHand, verdict: Verdict): void {
    const { status, passesFilters } = verdict;
    const { records: kind } = this.request;
    if (kind === 'lines') {
      if (passesFilters && status !== 'filtered') this.records.push(lineOf(hand, status));
    } else if (kind && status === 'scored') {
      this.records.push(...rowsOfHand(kind, hand, this.merge.joinHeroes(hand, verdict)));
    } else this.hasLateHero ||= verdict.followed !== 0;
  }

  /** Rows are gone before a later file can show that one of their players is a hero too. */
  private rowWarnings(): string[] {
    const { records, source } = this.request;
    if (!records || records === 'lines' || source.heroes.length > 0) return [];
    const heroes = this.accounts.sorted().filter(({ hero }) => hero);
    if (heroes.length < 2 || !(this.hasLateHero || heroes.some((hero) => hero.unfollowed()))) return [];
    return ['the heroes share hands, whose rows mark only one of them; name each with `hero` for all their rows'];
  }

  private follow(account: Account, hand: ScoredHand, hero: Seat): void {
    account.followed?.add(hand, hero);
    account.sums.addToTournament(hand, hero);
    this.heroSwings.add(hand, hero);
    this.groups?.add(account, hand, hero);
    this.list?.add(account, hand, hero);
    this.charts?.addHero(account, hand, hero);
  }

  private heroWarnings(accounts: readonly Account[], heroes: readonly Account[]): string[] {
    const { source, filter, groups, list } = this.request;
    const { scored, filtered } = this.counts.hands();
    if (scored === 0 && !filtered) return [];
    if (source.heroes.length > 0) return unknownHeroes(source.heroes, this.accounts.heroNames, accounts);
    const choosesByHero = filter !== undefined && asksOfHero(filter);
    if (this.accounts.heroNames.size === 0 && (groups || list || choosesByHero)) {
      return ['no hand marks a hero, whose hands are the ones to group, list or choose from; name one with `hero`'];
    }
    return (groups || list) && !choosesByHero ? unmarkedHands(heroes) : [];
  }
}

/** A warning for each name in `asked` that is not among those `met`. */
function unknownHeroes(asked: readonly string[], met: ReadonlySet<string>, all: readonly Account[]): string[] {
  // A lone name stands for the hero of a site that prints no names, too.
  if (asked.length === 1 && met.size > 0) return [];
  return asked
    .filter((name) => !met.has(name.normalize()))
    .map((name) => {
      const likely = all.find((account) => account.name.toLowerCase() === name.toLowerCase());
      return `no hand has a player called "${name}"${likely ? `; did you mean "${likely.name}"?` : ''}`;
    });
}

/** Warns of the hands that are in the heroes' totals, though no file marks them as theirs. */
function unmarkedHands(heroes: readonly Account[]): string[] {
  const counts = heroes.map((hero) => hero.unfollowed()?.hands ?? 0);
  const count = counts.reduce((sum, hands) => sum + hands, 0);
  if (count === 0) return [];
  const remedy = `\`hero\` "${heroes[counts.findIndex(Boolean)].name}" follows them there too`;
  return [
    `in ${grouped(count)} of their hands the heroes are not marked as such, so those are neither listed nor told apart in groups; ${remedy}`,
  ];
}
