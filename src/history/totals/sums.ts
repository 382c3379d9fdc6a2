// Running totals. All is added in whole steps, so that a total is exact, and the same however hands are split or ordered.
import { CHANCE, FACT, FACT_COUNT, type ScoredHand, type Seat } from '../score/scored-hand.js';

/** Two-sided, for 95%. */
const NORMAL_QUANTILE = 1.959964;
/** With fewer, an interval around a poker result says nothing. A tournament's result is bounded, and a hand's is not. */
const FEWEST_FOR_INTERVAL = { hands: 30, tournaments: 5 } as const;
const MONEY_STEPS = 1e8;
const BB_STEPS = 1e4;
const CHIP_STEPS = 1e4;

export interface Statistic {
  count: number;
  /** How often it could have happened. */
  chances: number;
}

/** Hands are counted for each bit of their facts, and after those come these counts. */
const COUNT = {
  hands: FACT_COUNT,
  withBigBlind: FACT_COUNT + 1,
  rakeUnknown: FACT_COUNT + 2,
  bets: FACT_COUNT + 3,
  moves: FACT_COUNT + 4,
} as const;
const COUNTS = FACT_COUNT + Object.keys(COUNT).length;

function placeOf(fact: number): number {
  return 31 - Math.clz32(fact);
}

function decision(chance: number): Statistic {
  return { count: placeOf(chance << 1), chances: placeOf(chance) };
}

/** Where each statistic is counted. */
const STATISTIC_PLACES = {
  vpip: decision(CHANCE.vpip),
  pfr: decision(CHANCE.pfr),
  threeBet: decision(CHANCE.threeBet),
  cbet: decision(CHANCE.cbet),
  wtsd: { count: placeOf(FACT.showdownAfterFlop), chances: placeOf(FACT.sawFlop) },
  wwsf: { count: placeOf(FACT.wonAfterFlop), chances: placeOf(FACT.sawFlop) },
  wsd: { count: placeOf(FACT.countedWin), chances: placeOf(FACT.countedShowdown) },
  rfi: decision(CHANCE.rfi),
  steal: decision(CHANCE.steal),
  foldToSteal: decision(CHANCE.foldToSteal),
  foldToThreeBet: decision(CHANCE.foldToThreeBet),
  fourBet: decision(CHANCE.fourBet),
  foldToCbet: decision(CHANCE.foldToCbet),
  aggression: { count: COUNT.bets, chances: COUNT.moves },
} satisfies Record<string, Statistic>;

export type StatisticName = keyof typeof STATISTIC_PLACES;
export const STATISTICS = Object.keys(STATISTIC_PLACES) as readonly StatisticName[];

export interface Figures {
  hands: number;
  net: number;
  evNet: number;
  /** `net − evNet` */
  luck: number;
  /** Big blinds won in 100 hands, over the hands whose big blind is known. */
  bb100: number | null;
  /** Half the width of the 95% confidence interval. */
  bb100Margin: number | null;
  evBb100: number | null;
  evBb100Margin: number | null;
  showdowns: number;
  showdownsWon: number;
  allIns: number;
  /** The net of the hands in which the player showed down. */
  showdownNet: number;
  /** The player's share, by what they put in. Null if all that they paid is unknown. */
  rake: number | null;
  stats: Record<StatisticName, Statistic>;
  /** The hands in which they paid a rake that the file does not record. */
  rakeUnknown: number;
  /** `net`, `evNet` and `showdownNet` in big blinds, each hand at its own. */
  netBb: number | null;
  evNetBb: number | null;
  showdownNetBb: number | null;
  /** How many a hero played, and their all-in EV in chips for each, with its margin. Null for anybody else. */
  tournaments: number | null;
  evPerTournament: number | null;
  evPerTournamentMargin: number | null;
}

/** Where each sum lies. Money takes two cells, for whole units and steps; a rate two, for the sum and the squares. */
const CELL = { net: 0, evNet: 2, showdownNet: 4, rake: 6, rate: 8, evRate: 10, showdownRate: 12 } as const;
const CELLS = 13;
const SUMS_IN_A_BLOCK = 64;

/** There may be half a million sums. In blocks they stay off the heap, which grows to several times what it holds. */
class Block {
  readonly cells = new Float64Array(SUMS_IN_A_BLOCK * CELLS);
  readonly counts = new Uint32Array(SUMS_IN_A_BLOCK * COUNTS);
  used = 0;
}

let lastBlock = new Block();

export class Sums {
  private readonly block: Block;
  private readonly row: number;
  /** The all-in EV in each tournament, in `CHIP_STEPS`. */
  private byTournament: Map<string, number> | undefined = undefined;

  constructor() {
    if (lastBlock.used === SUMS_IN_A_BLOCK) lastBlock = new Block();
    this.block = lastBlock;
    this.row = lastBlock.used++;
  }

  get hands(): number {
    return this.count(COUNT.hands);
  }

  /** With `sign` -1, takes out again what was added. */
  add(hand: ScoredHand, seat: Seat, sign = 1): void {
    const { counts } = this.block;
    const { facts, net, evNet, invested } = seat;
    const bigBlind = hand.setting.bigBlind ?? 0;
    const at = this.row * COUNTS;
    for (let left = facts; left !== 0; left &= left - 1) counts[at + placeOf(left & -left)] += sign;
    counts[at + COUNT.hands] += sign;
    counts[at + COUNT.bets] += sign * seat.bets;
    counts[at + COUNT.moves] += sign * seat.moves;
    if (bigBlind > 0) counts[at + COUNT.withBigBlind] += sign;
    // Most players fold at no cost.
    if (net === 0 && evNet === 0 && invested === 0) return;
    this.addMoney(CELL.net, net, sign);
    this.addMoney(CELL.evNet, evNet, sign);
    if (facts & FACT.showdown) this.addMoney(CELL.showdownNet, net, sign);
    if (Number.isNaN(hand.rake)) counts[at + COUNT.rakeUnknown] += sign;
    else if (hand.rake !== 0 && invested > 0) this.addMoney(CELL.rake, rakeShare(hand, seat), sign);
    if (bigBlind > 0) {
      this.addRate(CELL.rate, net / bigBlind, sign);
      this.addRate(CELL.evRate, evNet / bigBlind, sign);
      if (facts & FACT.showdown) this.addTo(CELL.showdownRate, sign * Math.round((net / bigBlind) * BB_STEPS));
    }
  }

  /** Beside `add`, for a hero: it would take too much memory for every player. */
  addToTournament({ setting }: ScoredHand, { evNet }: Seat): void {
    if (setting.tournament === null || setting.stakes !== 'tournament') return;
    const key = `${setting.site} ${setting.tournament}`;
    this.byTournament ??= new Map();
    this.byTournament.set(key, (this.byTournament.get(key) ?? 0) + Math.round(evNet * CHIP_STEPS));
  }

  addAll(other: Sums, sign = 1): this {
    for (let cell = 0; cell < CELLS; cell++) this.addTo(cell, sign * other.cell(cell));
    for (let at = 0; at < COUNTS; at++) this.block.counts[this.row * COUNTS + at] += sign * other.count(at);
    return this;
  }

  figures(): Figures {
    const [net, evNet, rake] = [this.money(CELL.net), this.money(CELL.evNet), this.money(CELL.rake)];
    const rakeUnknown = this.count(COUNT.rakeUnknown);
    const stats = {} as Figures['stats'];
    for (const name of STATISTICS) {
      const { count, chances } = STATISTIC_PLACES[name];
      stats[name] = { count: this.count(count), chances: this.count(chances) };
    }
    const results = this.byTournament && [...this.byTournament.values()].map((steps) => steps / CHIP_STEPS);
    const perTournament = results && meanOf(results);
    return {
      hands: this.hands,
      net,
      evNet,
      luck: difference(net, evNet),
      bb100: this.per100(CELL.rate),
      bb100Margin: this.margin(CELL.rate),
      evBb100: this.per100(CELL.evRate),
      evBb100Margin: this.margin(CELL.evRate),
      showdowns: this.count(placeOf(FACT.showdown)),
      showdownsWon: this.count(placeOf(FACT.wonShowdown)),
      allIns: this.count(placeOf(FACT.allIn)),
      showdownNet: this.money(CELL.showdownNet),
      rake: rake === 0 && rakeUnknown > 0 ? null : rake,
      stats,
      rakeUnknown,
      netBb: this.bigBlinds(CELL.rate),
      evNetBb: this.bigBlinds(CELL.evRate),
      showdownNetBb: this.bigBlinds(CELL.showdownRate),
      tournaments: results?.length ?? null,
      evPerTournament: perTournament?.mean ?? null,
      evPerTournamentMargin: perTournament?.margin ?? null,
    };
  }

  private cell(cell: number): number {
    return this.block.cells[this.row * CELLS + cell];
  }

  private count(place: number): number {
    return this.block.counts[this.row * COUNTS + place];
  }

  private addTo(cell: number, steps: number): void {
    this.block.cells[this.row * CELLS + cell] += steps;
  }

  private addMoney(cell: number, amount: number, sign: number): void {
    const units = Math.round(amount);
    this.addTo(cell, sign * units);
    if (amount === units) return;
    const steps = stepsFor(units);
    this.addTo(cell + 1, sign * Math.round((amount - units) * steps) * (MONEY_STEPS / steps));
  }

  private addRate(cell: number, bigBlinds: number, sign: number): void {
    this.addTo(cell, sign * Math.round(bigBlinds * BB_STEPS));
    this.addTo(cell + 1, sign * Math.round(bigBlinds * bigBlinds * BB_STEPS));
  }

  private money(cell: number): number {
    return tidy(this.cell(cell) + this.cell(cell + 1) / MONEY_STEPS);
  }

  private bigBlinds(cell: number): number | null {
    return this.count(COUNT.withBigBlind) === 0 ? null : twoDecimals(this.cell(cell) / BB_STEPS);
  }

  private per100(cell: number): number | null {
    const count = this.count(COUNT.withBigBlind);
    return count === 0 ? null : hundredfold(this.cell(cell) / BB_STEPS / count);
  }

  private margin(cell: number): number | null {
    const count = this.count(COUNT.withBigBlind);
    if (count < FEWEST_FOR_INTERVAL.hands) return null;
    const [sum, squares] = [this.cell(cell) / BB_STEPS, this.cell(cell + 1) / BB_STEPS];
    const variance = Math.max(0, squares - sum ** 2 / count) / (count - 1);
    return hundredfold(NORMAL_QUANTILE * Math.sqrt(variance / count));
  }
}

function rakeShare({ rake, seats }: ScoredHand, { invested }: Seat): number {
  let total = 0;
  for (let at = 0; at < seats.length; at++) total += seats[at].invested;
  return invested * (rake / total);
}

/** The results are sorted first, so that the rounding does not depend on the order in which they were met. */
function meanOf(results: number[]): { mean: number; margin: number | null } {
  const count = results.sort((a, b) => a - b).length;
  const mean = results.reduce((sum, result) => sum + result, 0) / count;
  const variance = results.reduce((sum, result) => sum + (result - mean) ** 2, 0) / (count - 1);
  const margin = studentQuantile(count - 1) * Math.sqrt(variance / count);
  return { mean: twoDecimals(mean), margin: count < FEWEST_FOR_INTERVAL.tournaments ? null : twoDecimals(margin) };
}

/** Student's t for 95%, by Fisher's expansion. From four degrees of freedom on, it is within 0.3%. */
function studentQuantile(freedom: number): number {
  const z = NORMAL_QUANTILE;
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384;
  return z + first / freedom + second / freedom ** 2 + third / freedom ** 3;
}

/** `a - b`, without the noise of binary fractions. */
export function difference(a: number, b: number): number {
  return tidy(a - b);
}

/** A double holds about 15 digits, so the last decimals of a great amount are noise. */
function stepsFor(amount: number): number {
  return Math.abs(amount) < 1e6 ? MONEY_STEPS : 1e4;
}

function tidy(amount: number): number {
  const steps = stepsFor(amount);
  return Math.round(amount * steps) / steps + 0;
}

function twoDecimals(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

function hundredfold(value: number): number {
  return Math.round(value * 1e4) / 100 + 0;
}
