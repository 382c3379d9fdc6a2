// What a report draws of a player. Its memory is bounded, however many hands and players there are.
import { countCards, FACT, type ScoredHand, type Seat } from '../score/scored-hand.js';
import { type Account, compareAccounts, type PlayerTotals } from './accounts.js';
import { Groups, type GroupTotals } from './groups.js';
import { secondOf } from './order.js';

const MOST_HEROES = 64;
/** Followed in case the histories turn out to have no hero. */
const MOST_OTHERS = 16;
const MOST_CHARTS = 6;
const MOST_BUCKETS = 2048;
/** Hands with the same time, or with none, keep their input order within this many steps to the second. */
const STEPS_PER_SECOND = 2 ** 20;

/** Only a hero has groups. */
export interface Chart {
  player: PlayerTotals;
  /** The first and last times, as printed. */
  from: string | null;
  to: string | null;
  /** Running totals from zero: in money or, in tournaments, in big blinds. */
  points: TimelinePoint[];
  byPosition: GroupTotals[];
  byStack: GroupTotals[];
  /** Of the two-card games. */
  byHand: GroupTotals[];
}

class Trail {
  readonly timeline = new Timeline();
  readonly positions = new Groups(['position']);
  readonly stacks = new Groups(['stack']);
  readonly hands = new Groups(['hand']);
}

export class Charts {
  private readonly heroes = new Map<Account, Trail>();
  private readonly others = new Map<Account, Trail>();

  addHero(account: Account, hand: ScoredHand, hero: Seat): void {
    const trail = trailOf(this.heroes, account, MOST_HEROES);
    trail?.timeline.add(hand.time, pointOf(hand, hero));
    trail?.positions.add(account, hand, hero);
    trail?.stacks.add(account, hand, hero);
    if (countCards(hero.cards) === 2) trail?.hands.add(account, hand, hero);
  }

  addOther(account: Account, hand: ScoredHand, seat: Seat): void {
    if (this.heroes.size === 0)
      trailOf(this.others, account, MOST_OTHERS)?.timeline.add(hand.time, pointOf(hand, seat));
  }

  /** The heroes with the most hands or, without a hero, the one player who has most. */
  busiest(): Chart[] {
    const [trails, most] = this.heroes.size > 0 ? [this.heroes, MOST_CHARTS] : [this.others, 1];
    const busiest = [...trails].sort(([a], [b]) => compareAccounts(a, b)).slice(0, most);
    return busiest.map(([account, { timeline, positions, stacks, hands }]) => {
      positions.addUnfollowed(account);
      stacks.addUnfollowed(account);
      return {
        player: account.totals(),
        from: timeline.from,
        to: timeline.to,
        points: timeline.points(unfollowedPoint(account)),
        byPosition: [...positions.rows()],
        byStack: [...stacks.rows()],
        byHand: [...hands.rows()],
      };
    });
  }
}

function trailOf(trails: Map<Account, Trail>, account: Account, most: number): Trail | undefined {
  if (trails.size < most && !trails.has(account)) trails.set(account, new Trail());
  return trails.get(account);
}

/** The totals after so many hands. */
export interface TimelinePoint {
  hands: number;
  net: number;
  evNet: number;
  showdownNet: number;
}

function pointOf({ setting }: ScoredHand, { facts, net, evNet }: Seat): TimelinePoint {
  // A chip is worth less with every level, so the last pots of one tournament would drown all the others.
  const unit = setting.stakes === 'tournament' ? (setting.bigBlind ?? Infinity) : 1;
  return { hands: 1, net: net / unit, evNet: evNet / unit, showdownNet: facts & FACT.showdown ? net / unit : 0 };
}

function unfollowedPoint(account: Account): TimelinePoint | undefined {
  const rest = account.unfollowed()?.figures();
  if (!rest || account.room.stakes !== 'tournament') return rest;
  return { hands: rest.hands, net: rest.netBb ?? 0, evNet: rest.evNetBb ?? 0, showdownNet: rest.showdownNetBb ?? 0 };
}

/** Results in order of time, whatever order they come in. Spans of time widen as needed. */
export class Timeline {
  from: string | null = null;
  to: string | null = null;
  private buckets = new Map<number, TimelinePoint>();
  private width = 1;
  private lastSecond = 0;
  private repeats = 0;

  add(time: string | null, point: TimelinePoint): void {
    const second = secondOf(time) ?? this.lastSecond;
    this.repeats = second === this.lastSecond ? this.repeats + 1 : 0;
    this.lastSecond = second;
    if (time !== null && (this.from === null || time < this.from)) this.from = time;
    if (time !== null && (this.to === null || time > this.to)) this.to = time;
    addTo(this.buckets, Math.floor((second * STEPS_PER_SECOND + this.repeats) / this.width), point);
    while (this.buckets.size > MOST_BUCKETS) this.widen();
  }

  /** Running totals, from zero. `untimed` are results that were not added, and they come first. */
  points(untimed?: TimelinePoint): TimelinePoint[] {
    const inOrder = [...this.buckets].sort(([a], [b]) => a - b).map(([, bucket]) => bucket);
    const points: TimelinePoint[] = [{ hands: 0, net: 0, evNet: 0, showdownNet: 0 }];
    for (const bucket of untimed ? [untimed, ...inOrder] : inOrder)
      points.push(sumOf(points[points.length - 1], bucket));
    return points;
  }

  private widen(): void {
    const wider = new Map<number, TimelinePoint>();
    for (const [index, bucket] of this.buckets) addTo(wider, Math.floor(index / 2), bucket);
    this.buckets = wider;
    this.width *= 2;
  }
}

function addTo(buckets: Map<number, TimelinePoint>, index: number, results: TimelinePoint): void {
  const bucket = buckets.get(index);
  buckets.set(index, bucket ? sumOf(bucket, results) : results);
}

function sumOf(a: TimelinePoint, b: TimelinePoint): TimelinePoint {
  return {
    hands: a.hands + b.hands,
    net: a.net + b.net,
    evNet: a.evNet + b.evNet,
    showdownNet: a.showdownNet + b.showdownNet,
  };
}
