// Single hands that a run picks out: the list of the heroes' hands, and the greatest swings of luck.
import type { GameName } from '../../evaluator/games.js';
import { STREET_NAMES, type StreetName } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';
import { RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import type { HandReference } from '../score/lines.js';
import {
  boardNames,
  cardNames,
  FACT,
  isHero,
  nameOf,
  orNull,
  type ScoredHand,
  type Seat,
} from '../score/scored-hand.js';
import type { Account, AccountKey } from './accounts.js';
import { compareValues, type RowOrder, type SortKey, secondOf } from './order.js';
import { difference } from './sums.js';

const MAX_SORTED_HANDS = 500_000;
const SWINGS_LISTED = 10;

/** One of a hero's hands. */
export interface ListedHand extends HandReference, AccountKey {
  time: string | null;
  position: string | null;
  cards: string[] | null;
  board: string[];
  pot: number | null;
  net: number;
  evNet: number;
  luck: number;
  bigBlind: number | null;
  game: GameName | null;
  limit: Limit | null;
  table: string | null;
  tournament: string | null;
  /** The further boards of a hand that was run more than once. */
  otherBoards: string[][];
}

function listedHand(hand: ScoredHand, hero: Seat): ListedHand {
  const { setting } = hand;
  const { net, evNet } = hero;
  return {
    id: hand.id,
    time: hand.time,
    position: hero.position,
    cards: hero.cards === 0 ? null : cardNames(hero.cards),
    board: cardNames(hand.board),
    pot: orNull(hand.pot),
    net,
    evNet,
    file: setting.file,
    line: hand.line,
    luck: difference(net, evNet),
    name: nameOf(hero),
    site: setting.site,
    stakes: setting.stakes,
    currency: setting.currency,
    bigBlind: setting.bigBlind,
    game: setting.game,
    limit: setting.limit,
    table: setting.table,
    tournament: setting.tournament,
    otherBoards: hand.otherBoards.map(cardNames),
  };
}

const SORT_VALUES: Record<SortKey, (hand: ScoredHand, hero: Seat) => number | null> = {
  net: (_, { net }) => net,
  ev: (_, { evNet }) => evNet,
  luck: (_, { net, evNet }) => difference(net, evNet),
  pot: ({ pot }) => orNull(pot),
  time: ({ time }) => secondOf(time),
  bb: ({ setting }, { net }) => (setting.bigBlind ? net / setting.bigBlind : null),
};

/** The hands that are ranked against each other. */
interface Ranking {
  money: string;
  met: number;
  entries: { value: number | null; second: number | null; hand: ListedHand }[];
  /** The value of the last of the best `top`, once there are so many. */
  bar: number | null;
}

/**
 * Hands on the heroes' hands as they come or, if they are to be sorted, at the end. Chips and dollars cannot be
 * compared, so amounts are ranked in each kind of money apart.
 */
export class HandList {
  private readonly order: RowOrder;
  private readonly most: number;
  private readonly rankings = new Map<string, Ranking>();
  private ready: ListedHand[] = [];
  private kept = 0;

  constructor(order: RowOrder, most = MAX_SORTED_HANDS) {
    this.order = order;
    this.most = most;
  }

  add({ room }: Account, hand: ScoredHand, hero: Seat): void {
    const { sort, direction, top } = this.order;
    if (!sort) {
      if (++this.kept <= top) this.ready.push(listedHand(hand, hero));
      return;
    }
    const money = sort === 'time' || sort === 'bb' ? '' : room.moneyKey;
    const ranking = this.rankings.get(money) ?? { money, met: 0, entries: [], bar: null };
    if (ranking.met++ === 0) this.rankings.set(money, ranking);
    if (ranking.met <= top && ++this.kept > this.most) {
      const remedy = 'cut it with `top` or a filter, or leave it unsorted';
      const message = `a sorted list has at most ${grouped(this.most)} hands; ${remedy}`;
      throw new RunoutError('TOO_LARGE', message, { option: 'sort' });
    }
    const known = SORT_VALUES[sort](hand, hero);
    const value = known === null ? null : direction * known;
    if (compareValues(value, ranking.bar) > 0) return;
    ranking.entries.push({ value, second: secondOf(hand.time), hand: listedHand(hand, hero) });
    if (ranking.entries.length >= top + Math.max(top / 4, 100)) this.cut(ranking);
  }

  /** The unsorted hands that were added since the last call. */
  takeReady(): ListedHand[] {
    const { ready } = this;
    this.ready = [];
    return ready;
  }

  /** The sorted hands, once all were added: the most played kind of money first. */
  takeSorted(): ListedHand[] {
    const rankings = [...this.rankings.values()].sort((a, b) => b.met - a.met || compareValues(a.money, b.money));
    for (const ranking of rankings) this.cut(ranking);
    return rankings.flatMap(({ entries }) => entries.map(({ hand }) => hand));
  }

  /** Ties go by what the hands hold, so that the list does not depend on the order of the input. */
  private cut(ranking: Ranking): void {
    const { direction, top } = this.order;
    const compareTied = (a: ListedHand, b: ListedHand): number =>
      a.line - b.line || compareValues(a.id, b.id) || compareValues(a.file, b.file) || compareValues(a.name, b.name);
    ranking.entries.sort(
      (a, b) =>
        compareValues(a.value, b.value) ||
        direction * (compareValues(a.second, b.second) || compareTied(a.hand, b.hand)),
    );
    ranking.entries.splice(top);
    ranking.bar = ranking.entries[top - 1]?.value ?? null;
  }
}

/** An all-in, as it went for one player. */
export interface Swing extends HandReference, AccountKey {
  hero: boolean;
  time: string | null;
  street: StreetName;
  cards: string[];
  against: string[][];
  boards: string[][];
  equity: number;
  net: number;
  evNet: number;
  luck: number;
  /** Luck in big blinds. */
  luckBb: number | null;
}

type SwingSize = Pick<Swing, 'luckBb' | 'luck' | 'id'>;

/** The all-ins with the most luck, good or bad. */
export class Swings {
  /** The greatest in big blinds first. */
  readonly greatest: Swing[] = [];

  add(hand: ScoredHand, seat: Seat): void {
    const { setting, id, allInStreet } = hand;
    const { net, evNet, equity } = seat;
    if (allInStreet === null || !(seat.facts & FACT.allIn) || net === evNet) return;
    const luck = difference(net, evNet);
    const luckBb = setting.bigBlind ? Number((luck / setting.bigBlind).toFixed(2)) : null;
    const least = this.greatest.at(SWINGS_LISTED - 1);
    if (least && compareSwings({ luck, luckBb, id }, least) >= 0) return;
    const opponents = hand.seats.filter((other) => other !== seat && other.facts & FACT.allIn);
    this.greatest.push({
      name: nameOf(seat),
      site: setting.site,
      stakes: setting.stakes,
      currency: setting.currency,
      hero: isHero(seat),
      file: setting.file,
      line: hand.line,
      id,
      time: hand.time,
      street: STREET_NAMES[allInStreet],
      cards: cardNames(seat.cards),
      against: opponents.map(({ cards }) => cardNames(cards)),
      boards: boardNames(hand),
      equity,
      net,
      evNet,
      luck,
      luckBb,
    });
    this.greatest.sort(compareSwings).splice(SWINGS_LISTED);
  }

  /** For a hand without a hero: the swing of the player whom the cards treated worst. */
  addUnluckiest(hand: ScoredHand): void {
    const named = hand.seats.filter(({ facts }) => facts & FACT.allIn && !(facts & FACT.anonymous));
    const [unluckiest] = named.sort((a, b) => a.net - a.evNet - (b.net - b.evNet));
    if (unluckiest) this.add(hand, unluckiest);
  }
}

/** Ties go by id, so that the list does not depend on the order of the input. */
function compareSwings(a: SwingSize, b: SwingSize): number {
  const size = ({ luckBb }: SwingSize): number => Math.abs(luckBb ?? 0);
  return size(b) - size(a) || Math.abs(b.luck) - Math.abs(a.luck) || compareValues(a.id ?? '', b.id ?? '');
}
