// The heroes' hands, added up by what they have in common.
import { RANK_COUNT, RANK_LETTERS, SUIT_LETTERS } from '../../cards/card.js';
import { type GameName, gameOf } from '../../evaluator/games.js';
import type { Limit } from '../../rules/types.js';
import { RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import {
  cardNames,
  effectiveStack,
  POT_TYPES,
  type PotType,
  type ScoredHand,
  type Seat,
} from '../score/scored-hand.js';
import { POSITIONS } from '../score/seating.js';
import type { Account, MoneyKind } from './accounts.js';
import { compareValues, type RowOrder, rowsOf } from './order.js';
import { type Figures, Sums } from './sums.js';

const MAX_GROUPS = 250_000;

/** Each is null for the hands that do not give it. */
interface GroupKeys {
  position: string | null;
  hand: string | null;
  day: string | null;
  /** From Monday to Sunday, as ISO 8601 numbers it: `2026-W05`. */
  week: string | null;
  month: string | null;
  /** The big blind. It comes with `limit`. */
  stake: number | null;
  limit: Limit | null;
  game: GameName | null;
  site: string | null;
  tournament: string | null;
  /** How many were dealt in. */
  players: number | null;
  /** The effective stack in big blinds: `10-15` is from 10 to just under 15. */
  stack: string | null;
  potType: PotType | null;
}

export type GroupKey = keyof GroupKeys;
type Value = string | number | null;

/** What `by` takes, with the keys that each puts at the start of a row. */
const KEYS_OF = {
  position: ['position'],
  hand: ['hand'],
  day: ['day'],
  week: ['week'],
  month: ['month'],
  stake: ['stake', 'limit'],
  game: ['game'],
  site: ['site'],
  tournament: ['tournament'],
  players: ['players'],
  stack: ['stack'],
  'pot-type': ['potType'],
} as const satisfies Record<string, readonly GroupKey[]>;

export type Grouping = keyof typeof KEYS_OF;
export const GROUPINGS = Object.keys(KEYS_OF) as readonly Grouping[];

export function groupKeysOf(by: readonly Grouping[]): GroupKey[] {
  return by.flatMap((grouping) => KEYS_OF[grouping]);
}

const STACK_FLOORS = [0, 5, 10, 15, 20, 30, 50, 80, 125, 200];
const STACK_BANDS = STACK_FLOORS.map((floor, at) =>
  STACK_FLOORS[at + 1] ? `${floor}-${STACK_FLOORS[at + 1]}` : `${floor}+`,
);

const VALUE_OF: { [Key in GroupKey]: (hand: ScoredHand, hero: Seat) => GroupKeys[Key] } = {
  position: (_, { position }) => position,
  hand: ({ setting: { game } }, { cards }) => game && startingHandName(cards, game),
  day: ({ time }) => time?.slice(0, 'YYYY-MM-DD'.length) ?? null,
  week: ({ time }) => time && weekOf(time.slice(0, 'YYYY-MM-DD'.length)),
  month: ({ time }) => time?.slice(0, 'YYYY-MM'.length) ?? null,
  stake: ({ setting }) => setting.bigBlind,
  limit: ({ setting }) => setting.limit,
  game: ({ setting }) => setting.game,
  site: ({ setting }) => setting.site,
  tournament: ({ setting }) => setting.tournament,
  players: ({ seats }) => seats.length,
  stack: (hand, hero) => bandOf(effectiveStack(hand, hero)),
  potType: ({ potType }) => potType,
};

const inOrderOf = (list: readonly string[]) => (a: string, b: string) => list.indexOf(a) - list.indexOf(b);

const TEXT_ORDERS: Partial<Record<GroupKey, (a: string, b: string) => number>> = {
  position: inOrderOf(POSITIONS),
  hand: compareStartingHands,
  // Ids are numbers of any length.
  tournament: (a, b) => a.length - b.length,
  stack: inOrderOf(STACK_BANDS),
  potType: inOrderOf(POT_TYPES),
};

export const GROUP_SORT_FIGURES = { net: 'net', ev: 'evNet', luck: 'luck', bb: 'bb100' } as const;

/** The heroes' totals over the hands of one group. `name` and `site` are null if the group has several. */
export interface GroupTotals extends Partial<GroupKeys>, MoneyKind, Figures {
  name: string | null;
  site: string | null;
  hero: true;
}

class Group extends Sums {
  name: string | null;
  site: string | null;
  /** The value of the last key. Those of the others are in the branches above it. */
  readonly value: Value;
  readonly parent: Branch;

  constructor(parent: Branch, value: Value, { name, room }: Account) {
    super();
    this.parent = parent;
    this.value = value;
    this.name = name;
    this.site = room.site;
  }
}

/** The groups are a tree with a level for each key, so `day,position` has a branch for each day. */
interface Branch {
  readonly value: Value;
  readonly parent: Branch | undefined;
  readonly children: Map<Value, Branch | Group>;
}

interface Tree extends Branch, MoneyKind {}

export class Groups {
  private readonly keys: readonly GroupKey[];
  private readonly readers: readonly ((hand: ScoredHand, hero: Seat) => Value)[];
  /** Nobody measures a starting hand by the tournament, and there can be millions of such pairs. */
  private readonly countsTournaments: boolean;
  private readonly byMoney = new Map<string, Tree>();
  private count = 0;

  constructor(by: readonly Grouping[]) {
    this.keys = groupKeysOf(by);
    this.readers = this.keys.map((key) => VALUE_OF[key]);
    this.countsTournaments = !by.includes('hand');
  }

  add(account: Account, hand: ScoredHand, hero: Seat): void {
    const group = this.groupOf(account, (level) => this.readers[level](hand, hero));
    group.add(hand, hero);
    if (this.countsTournaments) group.addToTournament(hand, hero);
  }

  /** What a hero played as one of the others is in their totals, and so in a group without keys. */
  addUnfollowed(account: Account): void {
    const rest = account.unfollowed();
    if (rest) this.groupOf(account, (level) => (this.keys[level] === 'site' ? account.room.site : null)).addAll(rest);
  }

  /** One kind of money after another, the most played first. `order` holds within each. */
  rows(order?: RowOrder): Iterable<GroupTotals> {
    const kinds = Array.from(this.byMoney, ([money, tree]) => {
      const groups = this.leavesOf(tree, 0);
      return { money, groups, hands: groups.reduce((sum, { hands }) => sum + hands, 0) };
    });
    kinds.sort((a, b) => b.hands - a.hands || compareValues(a.money, b.money));
    const groups = kinds.flatMap(({ groups }) => (order ? inOrder(groups, order) : groups));
    return rowsOf(groups, (group) => this.rowOf(group));
  }

  private groupOf(account: Account, valueAt: (level: number) => Value): Group {
    const { moneyKey, site, stakes, currency } = account.room;
    let node: Branch | Group | undefined = this.byMoney.get(moneyKey);
    if (!node) {
      const tree: Tree = { value: null, parent: undefined, children: new Map(), stakes, currency };
      this.byMoney.set(moneyKey, tree);
      node = tree;
    }
    for (let level = 0; !(node instanceof Group); level++) {
      const value = valueAt(level);
      node = node.children.get(value) ?? this.grow(node, value, level, account);
    }
    if (node.name !== account.name) node.name = null;
    if (node.site !== site) node.site = null;
    return node;
  }

  private grow(parent: Branch, value: Value, level: number, account: Account): Branch | Group {
    const isLast = level === this.keys.length - 1;
    if (isLast && ++this.count > MAX_GROUPS) {
      const remedy = 'group by fewer things, or choose fewer hands with a filter';
      const message = `\`by\` makes at most ${grouped(MAX_GROUPS)} groups; ${remedy}`;
      throw new RunoutError('TOO_LARGE', message, { option: 'by' });
    }
    const child = isLast ? new Group(parent, value, account) : { value, parent, children: new Map() };
    parent.children.set(value, child);
    return child;
  }

  private leavesOf({ children }: Branch, level: number): Group[] {
    const textOrder = TEXT_ORDERS[this.keys[level]];
    const compare = (a: Value, b: Value): number =>
      (typeof a === 'string' && typeof b === 'string' && textOrder?.(a, b)) || compareValues(a, b);
    const sorted = [...children.values()].sort((a, b) => compare(a.value, b.value));
    return sorted.flatMap((child) => (child instanceof Group ? child : this.leavesOf(child, level + 1)));
  }

  private rowOf(group: Group): GroupTotals {
    const values: Value[] = [];
    let node: Branch | Group = group;
    for (; node.parent; node = node.parent) values.unshift(node.value);
    const { stakes, currency } = node as Tree;
    const keys = Object.fromEntries(this.keys.map((key, level) => [key, values[level]]));
    const owner = { name: group.name, site: group.site, stakes, currency, hero: true } as const;
    // An object that starts with a spread takes several times the time and memory.
    return Object.assign(keys, owner, group.figures());
  }
}

function inOrder(groups: Group[], { sort, direction, top }: RowOrder): Group[] {
  if (!sort) return (direction < 0 ? groups.reverse() : groups).slice(0, top);
  const figure = GROUP_SORT_FIGURES[sort as keyof typeof GROUP_SORT_FIGURES];
  // What is unknown comes last.
  const values = Float64Array.from(groups, (group) => direction * (group.figures()[figure] ?? direction * Infinity));
  const places = [...groups.keys()].sort((a, b) => compareValues(values[a], values[b]));
  return places.slice(0, top).map((place) => groups[place]);
}

function bandOf(bigBlinds: number | null): string | null {
  if (bigBlinds === null) return null;
  return STACK_BANDS[STACK_FLOORS.findLastIndex((floor) => bigBlinds >= floor)] ?? null;
}

const DAY_MS = 86_400_000;
let lastWeek: { day: string; week: string | null } = { day: '', week: null };

/** A week belongs to the year that holds its Thursday. */
function weekOf(day: string): string | null {
  if (day === lastWeek.day) return lastWeek.week;
  const date = new Date(day);
  const thursday = new Date(date.getTime() + (3 - ((date.getUTCDay() + 6) % 7)) * DAY_MS);
  const year = thursday.getUTCFullYear();
  const number = Math.floor((thursday.getTime() - Date.UTC(year)) / DAY_MS / 7) + 1;
  lastWeek = { day, week: Number.isNaN(year) ? null : `${year}-W${String(number).padStart(2, '0')}` };
  return lastWeek.week;
}

const twoCardNames = new Map<number, string | null>();

function startingHandName(cards: number, game: GameName): string | null {
  if (game !== 'holdem' && gameOf({ game }).playsExactlyTwo) return startingHandOf(cardNames(cards), true);
  if (!twoCardNames.has(cards)) twoCardNames.set(cards, startingHandOf(cardNames(cards), false));
  return twoCardNames.get(cards) ?? null;
}

/**
 * The name of all hands that differ from `cards` only by suits: `AKs` or, in Omaha, `(AK)(AQ)`,
 * where ranks in brackets share a suit. Null if only some of the cards are known.
 */
export function startingHandOf(cards: readonly string[], isOmaha: boolean): string | null {
  if (isOmaha ? cards.length < 4 : cards.length !== 2) return null;
  const falling = cards.toSorted(compareStartingHands);
  if (!isOmaha) {
    const [high, low] = falling;
    return high[0] + low[0] + (high[0] === low[0] ? '' : high[1] === low[1] ? 's' : 'o');
  }
  const suits = [...SUIT_LETTERS].map((suit) => falling.map((card) => (card[1] === suit ? card[0] : '')).join(''));
  suits.sort((a, b) => b.length - a.length || compareStartingHands(a, b));
  return suits.map((ranks) => (ranks.length > 1 ? `(${ranks})` : ranks)).join('');
}

/** From the ace down, letter by letter; suited before offsuit. */
function compareStartingHands(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return weightOf(b[at]) - weightOf(a[at]);
}

function weightOf(letter: string | undefined): number {
  return letter === 's' ? RANK_COUNT : RANK_LETTERS.indexOf(letter ?? 'o');
}
