// The one path from histories to lines, lists and totals, for the command and the library.
import { mapped } from '../../support/mapped.js';
import { grouped } from '../../support/text.js';
import type { Grouping } from '../model/options.js';
import { FingerprintSet } from '../score/fingerprint-set.js';
import { type AuditTotals, Census, type HandCounts } from './census.js';
import type { HandFilter } from './filter/hand-filter.js';
import type { Charts } from './hero/charts.js';
import { Groups, type GroupTotals, moneyKeyOf } from './hero/groups.js';
import { HandList, type ListedHand, type RowOrder } from './hero/hand-list.js';
import type { LeftOut } from './packed-results.js';
import { type Account, MAX_PLAYERS_TOTALLED, type PlayerTotals } from './players/account.js';
import { unknownHeroes, unmarkedHands } from './players/heroes.js';
import { pagesOf, rowsOf } from './players/rows.js';
import type { Swing } from './players/swings.js';
import type { ScoredUnit } from './score-unit.js';
import { type ScoreSource, scoredUnits } from './scored-units.js';
import { type ResultListener, Totals } from './totals.js';

export interface GroupRequest {
  by: readonly Grouping[];
  order: RowOrder | undefined;
}

/** What was asked for, once it is checked. */
export interface ScoreRequest {
  source: ScoreSource;
  heroes: readonly string[];
  filter: HandFilter | undefined;
  groups?: GroupRequest;
  list?: RowOrder;
  warnings: readonly string[];
}

/** What a run is to yield or feed, beside the groups and the list of its request. */
export interface ScoreOutputs {
  lines: boolean;
  totals: boolean;
  charts?: Charts;
}

/** What is ready before the end. */
export interface ScorePart {
  /** The JSON of each hand. */
  lines: string[];
  listed: ListedHand[];
}

/** What is known at the end. Its rows are made as they are read, and can be read again. */
export interface Summary {
  hands: HandCounts;
  /** Heroes first, then by the number of hands. */
  players: Iterable<PlayerTotals>;
  groups?: Iterable<GroupTotals>;
  /** The greatest in big blinds first. The heroes' own, if there is a hero. */
  swings: Swing[];
  audit: AuditTotals;
  leftOut: LeftOut[];
  warnings: string[];
}

/** One run. Read it to its end, then ask for its summary once. */
export class Scoring {
  private readonly request: ScoreRequest;
  private readonly outputs: ScoreOutputs;
  private readonly census: Census;
  private readonly groups: Groups | undefined;
  private readonly list: HandList | undefined;
  private readonly totals = new Totals();

  constructor(request: ScoreRequest, outputs: ScoreOutputs) {
    this.request = request;
    this.outputs = outputs;
    this.census = new Census(request.filter !== undefined);
    this.groups = request.groups && new Groups(request.groups.by);
    this.list = request.list && new HandList(request.list);
  }

  async *read(): AsyncGenerator<ScorePart, void> {
    const { source, heroes, filter } = this.request;
    const { lines, totals, charts } = this.outputs;
    const [heroHands, groups] = [Boolean(this.list ?? charts), this.groups?.keys];
    const followsHeroes = heroHands || groups !== undefined;
    const wanted = { lines, rows: totals || followsHeroes, heroHands, groups, times: charts !== undefined };
    const seen = new FingerprintSet();
    for await (const unit of scoredUnits(source, { heroes, filter, wanted })) {
      const duplicates = duplicatesIn(unit, seen);
      this.census.add(unit, duplicates);
      this.totals.add(unit, duplicates, followsHeroes ? this.listenerFor(unit) : undefined);
      yield { lines: markedLines(unit, duplicates), listed: this.list?.takeReady() ?? [] };
    }
    for (const listed of pagesOf(this.list?.takeSorted() ?? [])) yield { lines: [], listed };
  }

  summary(): Summary {
    const { census, totals, groups } = this;
    const accounts = totals.accounts.sorted();
    const heroes = accounts.filter(({ hero }) => hero);
    for (const hero of heroes) groups?.addRest(hero);
    return {
      hands: census.hands,
      players: rowsOf(accounts, (account) => account.totals()),
      ...(groups && { groups: groups.rows(this.request.groups?.order) }),
      swings: heroes.length > 0 ? totals.heroSwings : totals.otherSwings,
      audit: census.audit,
      leftOut: census.leftOut,
      warnings: [...this.request.warnings, ...this.heroWarnings(accounts, heroes), ...this.totalWarnings(heroes)],
    };
  }

  private listenerFor({ heroHands, groups, times }: ScoredUnit): ResultListener {
    return (account, result, hand, heroRow) => {
      const listed = heroRow === undefined ? undefined : heroHands.at(heroRow);
      this.outputs.charts?.add(account, result, listed, times.at(hand) ?? null);
      if (heroRow !== undefined) this.groups?.add(account, result, groups, heroRow * this.groups.keys.length);
      if (listed) this.list?.add(listed);
    };
  }

  private heroWarnings(accounts: readonly Account[], heroes: readonly Account[]): string[] {
    const { heroes: asked, filter, groups, list } = this.request;
    const { heroes: met, hands } = this.census;
    if (hands.scored === 0 && !hands.filtered) return [];
    if (asked.length > 0) return unknownHeroes(asked, met, accounts);
    if (met.size === 0 && (groups || list || filter?.positions || filter?.holding)) {
      return ['no hand marks a hero, whose hands are the ones to group, list or choose from; name one with --hero'];
    }
    return groups || list ? unmarkedHands(heroes) : [];
  }

  private totalWarnings(heroes: readonly Account[]): string[] {
    const warnings = this.census.warnings();
    if (this.totals.accounts.isFull) {
      warnings.push(
        `only the heroes and the first ${grouped(MAX_PLAYERS_TOTALLED)} players that were met are totalled`,
      );
    }
    const sort = this.request.list?.sort;
    if (sort && sort !== 'time' && sort !== 'bb' && new Set(heroes.map(({ key }) => moneyKeyOf(key))).size > 1) {
      warnings.push('the list ranks amounts in different kinds of money; --sort bb ranks the net in big blinds');
    }
    return warnings;
  }
}

/** For each hand met, whether an earlier one had its fingerprint. */
function duplicatesIn({ handFlags, fingerprints }: ScoredUnit, seen: FingerprintSet): boolean[] {
  return mapped(handFlags, (flags, at) => flags !== 0 && !seen.add(fingerprints[2 * at], fingerprints[2 * at + 1]));
}

function markedLines({ lines }: ScoredUnit, duplicates: readonly boolean[]): string[] {
  // Inside a JSON string every quote is escaped, so no name or path can hold this text.
  return lines
    .map((line, at) => (duplicates[at] ? line.replace('"status":"scored"', '"status":"duplicate"') : line))
    .filter(Boolean);
}
