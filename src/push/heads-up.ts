// Two players are solved exactly. The preflop table gives what each class of the small blind gets against each class
// of the big blind, weighted by the pairs of combos that share no card. A class's gain is then a sum over the other
// player's frequencies, and regret matching moves the frequencies until nobody gains by changing them.
import { CLASS_COUNT, COMBO_COUNT } from '../cards/card.js';
import { choose } from '../cards/card-set.js';
import { handCode, PREFLOP_BOARDS, preflopTable, tiedBoards, wonBoards } from '../engines/preflop/preflop.js';
import { gameOf } from '../evaluator/games.js';
import { handsByClass } from '../ranges/holdem/terms.js';
import { chanceOfClass, type Locks, nodeOf, payoffAt, rowOf, type Solution, shareOf, type Tree } from './tree.js';
import { STAYS } from './tree.layout.js';

const [SB, BB] = [0, 1];
const [SB_ALONE, BB_ALONE, BOTH] = [0b01, 0b10, 0b11];
const [SB_WINS, BB_WINS, TIE] = [1, 3, 0];
const DEALS = COMBO_COUNT * choose(50, 2);
/**
 * The rounds in a stretch between two new starts. Each is one longer than the last, and a few dozen stretches are
 * usually enough.
 */
const [FIRST_STRETCH, LAST_STRETCH] = [10, 400];
/** The part of the regret that a new start keeps. With less of it to outweigh, the steps grow. */
const KEPT_REGRET = 0.88;
/** Frequencies are given in thousandths. */
const STEPS = 1000;
/** The solver goes on to this part of the target. That is cheap, and settles the hands that are close. */
const MARGIN = 0.01;

/** By `CLASS_COUNT * a + b`: the chance that two players hold the classes a and b, and that then a wins, or they tie. */
type Meetings = Record<'dealt' | 'won' | 'tied', Float64Array>;
let meetings: Meetings | undefined;

/** The suits are alike, so one combo of the first class stands for them all. */
function countMeetings(): Meetings {
  const [dealt, won, tied] = [0, 0, 0].map(() => new Float64Array(CLASS_COUNT ** 2));
  const table = preflopTable();
  const classes = handsByClass(gameOf());
  const codes = classes.map((hands) => hands.map(handCode));
  for (let a = 0; a < CLASS_COUNT; a++) {
    const [high, low] = classes[a][0];
    const weight = classes[a].length / DEALS;
    for (let b = 0; b <= a; b++) {
      let [pairs, wins, ties] = [0, 0, 0];
      for (let at = 0; at < codes[b].length; at++) {
        if (classes[b][at].includes(high) || classes[b][at].includes(low)) continue;
        pairs++;
        wins += wonBoards(table, codes[a][0], codes[b][at]) / PREFLOP_BOARDS;
        ties += tiedBoards(table, codes[a][0], codes[b][at]) / PREFLOP_BOARDS;
      }
      const [ab, ba] = [a * CLASS_COUNT + b, b * CLASS_COUNT + a];
      dealt[ab] = dealt[ba] = weight * pairs;
      tied[ab] = tied[ba] = weight * ties;
      won[ab] = weight * wins;
      won[ba] = weight * (pairs - wins - ties);
    }
  }
  return { dealt, won, tied };
}

/** One player's side of the game. All sums are weighted by the chance of the deals in them. */
class Side {
  readonly frequencies = new Float64Array(CLASS_COUNT);
  /** By class: what going in gains over folding, against the other's frequencies. */
  readonly gains: Float64Array;
  /** By `CLASS_COUNT * theirs + own`: what the other's going in with a class adds to `gains`. */
  readonly #effects: Float64Array;
  readonly #fixed: Float64Array | undefined;
  /** By class: how much more always going in, and always folding, would have won so far. Never below 0. */
  readonly #regretsIn = new Float64Array(CLASS_COUNT);
  readonly #regretsOut = new Float64Array(CLASS_COUNT);
  /** The sum of the frequencies since the last start. */
  readonly #played = new Float64Array(CLASS_COUNT);

  /** `gains` are those against a player who always folds. */
  constructor(gains: Float64Array, effects: Float64Array, fixed: Float64Array | undefined) {
    [this.gains, this.#effects, this.#fixed] = [gains, effects, fixed];
  }

  /** Soon only a few classes still move, so a round costs next to nothing. */
  play(hand: number, frequency: number, other: Side): void {
    const change = frequency - this.frequencies[hand];
    if (change === 0) return;
    this.frequencies[hand] = frequency;
    const { gains } = other;
    const effects = other.#effects;
    for (let at = 0; at < CLASS_COUNT; at++) gains[at] += change * effects[hand * CLASS_COUNT + at];
  }

  /** Predictive regret matching plus: each action is played in proportion to its regret, with this round's twice. */
  learn(other: Side): void {
    for (let hand = 0; hand < CLASS_COUNT; hand++) {
      const gain = this.gains[hand];
      const frequency = this.frequencies[hand];
      const regretIn = gain * (1 - frequency);
      const regretOut = -gain * frequency;
      this.#regretsIn[hand] = Math.max(0, this.#regretsIn[hand] + regretIn);
      this.#regretsOut[hand] = Math.max(0, this.#regretsOut[hand] + regretOut);
      const goIn = Math.max(0, this.#regretsIn[hand] + regretIn);
      const fold = Math.max(0, this.#regretsOut[hand] + regretOut);
      const learnt = goIn + fold > 0 ? goIn / (goIn + fold) : frequency;
      this.play(hand, this.#fixed ? this.#fixed[hand] : learnt, other);
      this.#played[hand] += this.frequencies[hand];
    }
  }

  /** The frequencies circle round the equilibrium, so their mean over a stretch of rounds is nearer to it. */
  startFromMean(rounds: number, other: Side): void {
    for (let hand = 0; hand < CLASS_COUNT; hand++) {
      const mean = this.#fixed ? this.#fixed[hand] : this.#played[hand] / rounds;
      const regret = KEPT_REGRET * (this.#regretsIn[hand] + this.#regretsOut[hand]);
      this.#regretsIn[hand] = mean * regret;
      this.#regretsOut[hand] = (1 - mean) * regret;
      this.play(hand, mean, other);
    }
    this.#played.fill(0);
  }

  round(other: Side): void {
    if (this.#fixed) return;
    for (const [hand, exact] of this.frequencies.entries()) this.play(hand, Math.round(exact * STEPS) / STEPS, other);
  }

  /** What the best reply would gain. */
  regret(): number {
    if (this.#fixed) return 0;
    return this.gains.reduce((sum, gain, hand) => sum + Math.max(0, gain) - gain * this.frequencies[hand], 0);
  }
}

/** By `CLASS_COUNT * theirs + own`: the player's payoff in a showdown less `instead`, times the chance of the deal. */
function showdownsOf(tree: Tree, player: number, instead: number): Float64Array {
  meetings ??= countMeetings();
  const { dealt, won: theyWon, tied } = meetings;
  const [win, loss, tie] = (player === SB ? [SB_WINS, BB_WINS, TIE] : [BB_WINS, SB_WINS, TIE]).map(
    (showdown) => payoffAt(tree, BOTH, showdown, player) - instead,
  );
  return dealt.map((chance, at) => chance * win + theyWon[at] * (loss - win) + tied[at] * (tie - win));
}

/** By the big blind's class: the sum of a matrix over the small blind's range. */
function against(range: Float64Array, matrix: Float64Array): Float64Array {
  return range.map((_, own) =>
    range.reduce((sum, weight, theirs) => sum + weight * matrix[theirs * CLASS_COUNT + own], 0),
  );
}

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}

/** The preflop table must be loaded. */
export function solveHeadsUp(tree: Tree, locks: Locks, target: number): Solution {
  const spots = [tree.spotAt[nodeOf(SB, 0)], tree.spotAt[nodeOf(BB, SB_ALONE)]];
  const anyHand = new Float64Array(CLASS_COUNT).fill(1);
  const [pushes, calls] = spots.map((spot) => (spot === STAYS ? anyHand : locks[spot]));
  // An ending that the posts rule out has no payoffs. Any number will do for it, as it cancels out.
  const [walk, steal] = [BB_ALONE, SB_ALONE].map((ending) =>
    [SB, BB].map((player) => payoffAt(tree, ending, TIE, player)),
  );
  const chances = anyHand.map((_, hand) => chanceOfClass(hand));
  const stealing = chances.map((chance) => chance * (steal[SB] - walk[SB]));
  const calling = showdownsOf(tree, BB, steal[BB]);
  const small = new Side(stealing, showdownsOf(tree, SB, steal[SB]), pushes);
  const big = new Side(new Float64Array(CLASS_COUNT), calling, calls);

  const exploitability = (): number => Math.max(small.regret(), big.regret());
  for (let rounds = FIRST_STRETCH; rounds <= LAST_STRETCH; rounds++) {
    for (let round = 0; round < rounds; round++) {
      small.learn(big);
      big.learn(small);
    }
    small.startFromMean(rounds, big);
    big.startFromMean(rounds, small);
    if (exploitability() <= target * MARGIN) break;
  }
  small.round(big);
  big.round(small);

  const pushed = shareOf(small.frequencies);
  // Where the small blind never goes in, the big blind's gains are as if any two cards had.
  const faced = pushed > 0 ? small.frequencies : anyHand;
  const met = against(faced, (meetings as Meetings).dealt);
  const callGains = against(faced, calling).map((sum, hand) => sum / met[hand]);
  if (pushed === 0 && pushes && !calls)
    for (const [hand, gain] of callGains.entries()) big.play(hand, Number(gain > 0), small);
  const [strategy, gains, gainErrors] = [0, 0, 0].map(() => new Float64Array(tree.spots.length * CLASS_COUNT));
  for (const [spot, { player }] of tree.spots.entries()) {
    rowOf(strategy, spot).set(player === SB ? small.frequencies : big.frequencies);
    rowOf(gains, spot).set(player === SB ? small.gains.map((sum, hand) => sum / chances[hand]) : callGains);
  }
  return {
    strategy,
    gains,
    gainErrors,
    probabilities: Float64Array.from(tree.spots, ({ player }) => (player === SB ? 1 : pushed)),
    values: Float64Array.of(
      walk[SB] + dot(small.frequencies, small.gains),
      walk[BB] + pushed * (steal[BB] - walk[BB]) + dot(big.frequencies, big.gains),
    ),
    valueErrors: new Float64Array(2),
    exploitability: exploitability(),
    deals: null,
  };
}
