// Turns the outcomes that the kernel lists into chips and prizes. Few different outcomes come up, 6 for two side pots and
// no ties, so each is paid out once, and after that only its weight is added up.
//
// Every figure is a cell of the tally, as a part of its unit: of all the pots, or of the first prize. That gives it a
// standard error like any other. The cells follow those of the breakdown:
//
//   gain │ called │ by board and player │ by player: chips │ by pot and player │ by stack: prize │ by hand: gain
import type { CardSet } from '../../cards/card-set.js';
import { type AllIn, stacksAfter, totalOf } from '../../money/all-in.js';
import { prizesOf } from '../../money/icm.js';
import { type Hands, weightsIn } from '../../ranges/hands.js';
import { payoutsOf, payPots, type Strengths } from '../../rules/pots.js';
import type { Job } from '../core/job.js';
import { addUpGroups, counterCount, countersOf, sectionsOf } from '../core/tally.js';
import { CELL_SIZE, SHARE, TIE, TOTAL, WIN } from '../core/tally.layout.js';
import { BEATS, LOSES, OUTCOME_BASE, ROW_WORDS, RUNOUTS_WORD, WORDS_PER_BOARD } from './outcomes.layout.js';

export interface Tournament {
  /** The chips before the hand, of everybody who is left in the tournament. */
  readonly stacks: readonly number[];
  readonly payouts: readonly number[];
  /** The hand as it goes on if the player folds. */
  readonly folded: AllIn;
}

/** What is played for, as plain data. */
export interface Stakes {
  /** Who decides, from 0. */
  readonly player: number;
  /** The players of the job, from the deepest stack down. */
  readonly deepestFirst: readonly number[];
  /** The hand if the player calls, or if their bet is called. */
  readonly called: AllIn;
  /** What the player has if they fold, or give the pot up. */
  readonly chipsIfFolded: number;
  /** 0 if there is one board. The job has its cards among the dead ones. */
  readonly secondBoard: CardSet;
  readonly tournament?: Tournament;
  /** The weight of a hand in `keep` is how often the opponent calls with it. */
  readonly bet?: { readonly pot: number; readonly keep: Hands };
}

/** Where each run of figures starts, in cells from the first of them. */
export function figuresOf({ deepestFirst: { length: players }, secondBoard, called, tournament }: Stakes) {
  const boards = 2;
  const chips = boards + players * (secondBoard ? 2 : 1);
  const pots = chips + players;
  const prizes = pots + players * called.pots.length;
  return { gain: 0, called: 1, boards, chips, pots, prizes, hands: prizes + (tournament?.stacks.length ?? 0) };
}

export function firstFigureOf(job: Job): number {
  return counterCount(job) - CELL_SIZE * (job.figureCells ?? 0);
}

/** What the tally counts the player's gain as a part of: the first prize, or all the pots. */
export function unitOf({ tournament, called }: Stakes): number {
  return tournament ? tournament.payouts[0] : totalOf(called);
}

/**
 * Whether the hand must also be played without the player. That matters only to prizes, as they depend on who else
 * busts.
 */
export function playsFoldOut({ tournament }: Stakes): boolean {
  return tournament !== undefined && tournament.folded.pots.length > 0;
}

export function prizesAfter({ stacks, payouts }: Tournament, hand: AllIn, boards: readonly Strengths[]): number[] {
  return prizesOf(stacksAfter(hand, boards), payouts, stacks);
}

/** Made-up hand values that end in this outcome, for the rules to pay out: BEATS, LOSES, TIES gives 2, 0, 2. */
function strengthsOf(outcome: number, deepestFirst: readonly number[], splitsLow: boolean): Strengths {
  const count = deepestFirst.length;
  const digits = outcome.toString(OUTCOME_BASE).padStart(splitsLow ? 2 * count : count, String(LOSES));
  const ratingFrom = (start: number): Strengths['high'] => {
    const values: number[] = [];
    let best = 1;
    deepestFirst.forEach((player, place) => {
      const digit = Number(digits[start + place]);
      if (digit === BEATS) best++;
      values[player] = digit === LOSES ? 0 : best;
    });
    return (player) => values[player];
  };
  return { high: ratingFrom(0), low: splitsLow ? ratingFrom(count) : undefined };
}

/** What an outcome is worth, and its weight since the counters were last taken. */
interface Entry {
  weight: number;
  /** What it adds to a run of figures. */
  readonly figures: Float64Array;
  /** To the deciding player: chips or prize, and the share of the main pot. */
  readonly value: number;
  readonly share: number;
  /** A mask of the players who take some of the main pot. */
  readonly paid: number;
}

/** Ten players of hi-lo can end in millions of ways. Past this many, the entries are worked out afresh. */
const MOST_ENTRIES = 50_000;

class Entries<Key> {
  private readonly entries = new Map<Key, Entry>();
  private readonly met: Entry[] = [];

  /** `first` is the cell of the first of each entry's figures. */
  constructor(
    private readonly first: number,
    private readonly payOut: (key: Key) => Entry,
  ) {}

  add(key: Key, weight: number): Entry {
    let entry = this.entries.get(key);
    if (!entry) {
      if (this.entries.size === MOST_ENTRIES) this.entries.clear();
      entry = this.payOut(key);
      this.entries.set(key, entry);
    }
    if (entry.weight === 0 && weight > 0) this.met.push(entry);
    entry.weight += weight;
    return entry;
  }

  takeInto(cells: Float64Array): void {
    for (const entry of this.met) {
      const { figures, weight } = entry;
      for (let at = 0, sum = CELL_SIZE * this.first + 1; at < figures.length; at++, sum += CELL_SIZE) {
        cells[sum] += weight * figures[at];
      }
      entry.weight = 0;
    }
    this.met.length = 0;
  }
}

/** One board's outcome, or for two boards both, with a space between. */
type WholeOutcome = number | string;

export class Ledger {
  private readonly at: ReturnType<typeof figuresOf>;
  private readonly counters: Float64Array;
  /** The part of `counters` that holds the figures. */
  private readonly cells: Float64Array;
  /** By the mask of players who take some of the main pot, on either board. */
  private readonly paid: Float64Array;
  private readonly boards: Entries<number>[];
  private readonly prizes?: { called: Entries<WholeOutcome>; folded: Entries<WholeOutcome> };
  private readonly callChance?: (hand: CardSet) => number;
  private readonly unit: number;

  constructor(
    private readonly job: Job,
    private readonly stakes: Stakes,
  ) {
    const { secondBoard, tournament, called, bet } = stakes;
    this.at = figuresOf(stakes);
    this.counters = new Float64Array(counterCount(job));
    this.cells = this.counters.subarray(firstFigureOf(job));
    this.paid = new Float64Array(1 << job.players.length);
    this.boards = (secondBoard ? [0, 1] : [0]).map(
      (board) => new Entries(this.at.boards, (outcome: number) => this.payBoard(board, outcome)),
    );
    this.prizes = tournament && {
      called: this.prizeEntries(tournament, called),
      folded: this.prizeEntries(tournament, tournament.folded),
    };
    this.callChance = bet && weightsIn(bet.keep);
    this.unit = unitOf(stakes);
  }

  private strengthsOf(outcome: number): Strengths {
    return strengthsOf(outcome, this.stakes.deepestFirst, this.job.game.splitsLow);
  }

  /** Chips are a sum over the boards, so each board is paid on its own. */
  private payBoard(board: number, outcome: number): Entry {
    const { at, stakes, boards } = this;
    const players = stakes.deepestFirst.length;
    const strengths = [this.strengthsOf(outcome)];
    const sharesAmong = (eligible: readonly number[]): number[] =>
      payoutsOf(payPots([{ amount: 1, eligible: [...eligible] }], strengths, 0), players);
    const figures = new Float64Array(at.prizes - at.boards);
    const shares = sharesAmong(stakes.deepestFirst);
    figures.set(shares, board * players);
    const total = totalOf(stakes.called);
    stakes.called.pots.forEach(({ amount, eligible }, pot) => {
      sharesAmong(eligible).forEach((share, player) => {
        figures[at.pots - at.boards + pot * players + player] = share / boards.length;
        figures[at.chips - at.boards + player] += (share * amount) / total / boards.length;
      });
    });
    const value = figures[at.chips - at.boards + stakes.player] * total;
    const paid = shares.reduce((mask, share, player) => (share > 0 ? mask | (1 << player) : mask), 0);
    return { weight: 0, figures, value, share: shares[stakes.player] / boards.length, paid };
  }

  private prizeEntries(tournament: Tournament, hand: AllIn): Entries<WholeOutcome> {
    return new Entries(this.at.prizes, (whole: WholeOutcome) => {
      const boards = `${whole}`.split(' ').map((outcome) => this.strengthsOf(Number(outcome)));
      const prizes = prizesAfter(tournament, hand, boards);
      const figures = Float64Array.from(prizes, (prize) => prize / tournament.payouts[0]);
      return { weight: 0, figures, value: prizes[this.stakes.player], share: 0, paid: 0 };
    });
  }

  private wholeOutcome(rows: Uint32Array, word: number): WholeOutcome {
    return this.boards.length > 1 ? `${rows[word]} ${rows[word + WORDS_PER_BOARD]}` : rows[word];
  }

  /** `hand` is the place of the player's hand in their range. `opponent` is the cards that face a bet, if there is one. */
  addDeal(rows: Uint32Array, rowCount: number, dealWeight: number, hand: number, opponent: CardSet): void {
    const { boards, prizes, stakes } = this;
    const chipsRisked = stakes.chipsIfFolded - stakes.called.behind[stakes.player];
    let total = 0;
    let share = 0;
    let gain = 0;
    for (let row = 0; row < rowCount * ROW_WORDS; row += ROW_WORDS) {
      const weight = dealWeight * rows[row + RUNOUTS_WORD];
      let paid = 0;
      let value = -chipsRisked;
      for (let board = 0; board < boards.length; board++) {
        const entry = boards[board].add(rows[row + board * WORDS_PER_BOARD], weight);
        paid |= entry.paid;
        value += entry.value;
        share += weight * entry.share;
      }
      if (prizes) {
        const ifFolded = prizes.folded.add(this.wholeOutcome(rows, row + 1), 0);
        value = prizes.called.add(this.wholeOutcome(rows, row), weight).value - ifFolded.value;
      }
      this.paid[paid] += weight;
      total += weight;
      gain += weight * value;
    }
    if (stakes.bet && this.callChance) {
      const chance = this.callChance(opponent);
      gain = chance * gain + (1 - chance) * total * stakes.bet.pot;
      addToCell(this.cells, CELL_SIZE * this.at.called, chance * total, chance * share);
    }
    addToCell(this.cells, CELL_SIZE * this.at.gain, total, gain / this.unit);
    const { subject, players } = this.job;
    if (!subject) return;
    const cell = subject.cellOfHand[hand];
    addToCell(this.counters, countersOf(players.length) + CELL_SIZE * cell, total, share);
    addToCell(this.cells, CELL_SIZE * (this.at.hands + cell), total, gain / this.unit);
  }

  /** Moves all that was added into counters as tally.ts has them. */
  take(into: Float64Array = new Float64Array(this.counters.length)): Float64Array {
    const { counters, cells, at, boards, paid } = this;
    const players = this.job.players.length;
    for (const entries of boards) entries.takeInto(cells);
    this.prizes?.called.takeInto(cells);
    counters[TOTAL] = cells[CELL_SIZE * at.gain];
    for (let cell = at.boards; cell < at.hands; cell++) cells[CELL_SIZE * cell] = counters[TOTAL];
    for (let cell = at.boards; cell < at.chips; cell++) {
      counters[countersOf((cell - at.boards) % players) + SHARE] += cells[CELL_SIZE * cell + 1] / boards.length;
    }
    for (let mask = 1; mask < paid.length; mask++) {
      for (let player = 0; paid[mask] > 0 && player < players; player++) {
        if (mask & (1 << player)) counters[countersOf(player) + (mask === 1 << player ? WIN : TIE)] += paid[mask];
      }
    }
    for (const sections of sectionsOf(this.job)) addUpGroups(counters, sections);
    into.set(counters);
    counters.fill(0);
    paid.fill(0);
    return into;
  }
}

function addToCell(counters: Float64Array, at: number, weight: number, sum: number): void {
  counters[at] += weight;
  counters[at + 1] += sum;
}
