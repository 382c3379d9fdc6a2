// Three players and more are solved on sampled deals, in two parts.
//
// Learning is fictitious play. Each unit of deals adds to an estimate of every class's gain in every spot, and the next
// units play what those gains favour. That play swings to and fro, but its mean settles, and the mean is the answer.
//
// Measuring fixes the answer and gives it new deals. A player acts once in a hand, so their best reply is simply to go
// in wherever the gain is above 0. It is picked on the very deals that it is scored on, where luck can only flatter it,
// so the exploitability errs on the high side.
import { BOARD_SIZE, CARD_COUNT, CLASS_COUNT, COMBO_COUNT } from '../cards/card.js';
import { choose } from '../cards/card-set.js';
import { RunoutError } from '../support/errors.js';
import { type Control, Dealer, type Sample } from './deals.js';
import { chanceOfClass, type Locks, rowOf, type Solution, shareOf, type Tree } from './tree.js';

/** How many units are played for each player at the table, and their size. Learning needs many small steps. */
const LEARNING = { units: 130, deals: 5_000 };
const MEASURING = { units: 20, deals: 20_000 };
/** After an interruption, enough for rough figures. */
const HASTY_UNITS = 8;
const MOST_DOUBLINGS = 4;

/** The first units are smaller still, as the strategy changes fast. */
const FULL_SIZE_FROM = 128;
/** Unit k does not wait for the k / 32 before it, so that threads can share them. It is the same on one thread. */
const UNITS_PER_LAG = 32;
const LONGEST_LAG = 32;
/** Play goes by the gains as they would be after so many more units like the last. That damps the swings. */
const LOOK_AHEAD = 6;
/** In standard errors: a class mixes while its gain is within this of 0. */
const DOUBT = 3;
/** Frequencies are given in twentieths or hundredths. */
const STEPS = { tidy: 20, fine: 100 };

/** Weighted sums over units, as ratios with their standard errors. */
class Ratios {
  readonly #sums: Float64Array;
  readonly #counts: Float64Array;
  /** Three totals over the units, for the errors: of sum × sum, sum × count and count × count. */
  readonly #products: Float64Array;

  constructor(length: number) {
    [this.#sums, this.#counts, this.#products] = [1, 1, 3].map((each) => new Float64Array(each * length));
  }

  add(sums: ArrayLike<number>, counts: ArrayLike<number>, weight = 1): void {
    for (let at = 0; at < sums.length; at++) {
      const sum = weight * sums[at];
      const count = weight * counts[at];
      this.#sums[at] += sum;
      this.#counts[at] += count;
      this.#products[3 * at] += sum * sum;
      this.#products[3 * at + 1] += sum * count;
      this.#products[3 * at + 2] += count * count;
    }
  }

  /** NaN where nothing was counted. */
  means(): Float64Array {
    const means = this.#sums.slice();
    for (let at = 0; at < means.length; at++) means[at] /= this.#counts[at];
    return means;
  }

  errors(): Float64Array {
    const [errors, products] = [this.means(), this.#products];
    for (let at = 0; at < errors.length; at++) {
      const mean = errors[at];
      const spread = products[3 * at] - 2 * mean * products[3 * at + 1] + mean * mean * products[3 * at + 2];
      errors[at] = Math.sqrt(Math.max(0, spread)) / this.#counts[at];
    }
    return errors;
  }
}

/**
 * Keeps a range as wide as it is, but fills it with the classes that gain most. The mean of the play mixes every class
 * that was ever in doubt, and this leaves one.
 */
function tidy(frequencies: Float64Array, gains: Float64Array): void {
  let room = shareOf(frequencies);
  for (const hand of [...gains.keys()]
    .filter((hand) => !Number.isNaN(gains[hand]))
    .sort((a, b) => gains[b] - gains[a])) {
    frequencies[hand] = Math.min(1, Math.max(0, room / chanceOfClass(hand)));
    room -= chanceOfClass(hand);
  }
}

class Learner {
  units = 0;
  /** For the next unit. Units on their way hold earlier ones, so it is replaced and never changed. */
  #strategy: Float64Array;
  readonly #mean: Float64Array;
  #weight = 0;
  readonly #gains: Ratios;
  readonly #locks: Locks;

  constructor(locks: Locks) {
    this.#locks = locks;
    this.#mean = new Float64Array(locks.length * CLASS_COUNT);
    this.#gains = new Ratios(this.#mean.length);
    this.#strategy = this.#locked(this.#mean.map(() => 0.25));
  }

  /** Goes on until it has had so many units in all. */
  async learn(dealer: Dealer, units: number): Promise<void> {
    const played: Float64Array[] = [];
    while (this.units < units) {
      const lag = Math.min(this.units / UNITS_PER_LAG, LONGEST_LAG, units - this.units - 1);
      while (played.length <= lag) {
        played.push(this.#strategy);
        dealer.send(this.#strategy, LEARNING.deals * Math.min(1, (this.units + 8) / FULL_SIZE_FROM));
      }
      this.#add(played.shift() as Float64Array, await dealer.receive());
    }
  }

  #add(played: Float64Array, { gains, counts, deals }: Sample): void {
    // Later units count for far more, so that the early guesses fade.
    const weight = (++this.units) ** 2;
    this.#gains.add(gains, counts, weight);
    this.#weight += weight * deals;
    const step = (weight * deals) / this.#weight;
    const [next, errors] = [this.#gains.means(), this.#gains.errors()];
    for (let at = 0; at < next.length; at++) {
      this.#mean[at] += step * (played[at] - this.#mean[at]);
      const trend = counts[at] > 0 ? step * (gains[at] / counts[at] - next[at]) : 0;
      const lead = (next[at] + LOOK_AHEAD * trend) / (DOUBT * errors[at]);
      next[at] = lead >= 1 ? 1 : lead > -1 ? (1 + lead) / 2 : 0;
    }
    this.#strategy = this.#locked(next);
  }

  answer(isTidy = true): Float64Array {
    const [strategy, gains] = [this.#mean.slice(), this.#gains.means()];
    if (isTidy) for (const spot of this.#locks.keys()) tidy(rowOf(strategy, spot), rowOf(gains, spot));
    const steps = isTidy ? STEPS.tidy : STEPS.fine;
    return this.#locked(strategy.map((frequency) => Math.round(frequency * steps) / steps));
  }

  #locked(strategy: Float64Array): Float64Array {
    for (const [spot, frequencies] of this.#locks.entries()) if (frequencies) rowOf(strategy, spot).set(frequencies);
    return strategy;
  }
}

/** By spot and class: what always going in adds to the player's value for a hand, over always folding. */
function worthOf({ players }: Tree, { deals, gains, reached, visits }: Sample): Float64Array {
  // The chance that the board and the other hands leave a class's combo in the deck.
  const isLeft = choose(CARD_COUNT - BOARD_SIZE - 2 * (players - 1), 2) / COMBO_COUNT;
  const worth = new Float64Array(gains);
  for (let at = 0; at < worth.length; at++) {
    const spot = Math.floor(at / CLASS_COUNT);
    worth[at] *= reached[spot] && (chanceOfClass(at % CLASS_COUNT) * reached[spot]) / (deals * visits[spot] * isLeft);
  }
  return worth;
}

/** Adds up a number for each spot and class by the spot's player. */
function byPlayer({ players, spots }: Tree, numberAt: (at: number, spot: number) => number): Float64Array {
  const sums = new Float64Array(players);
  for (const [spot, { player }] of spots.entries()) {
    for (let at = spot * CLASS_COUNT; at < (spot + 1) * CLASS_COUNT; at++) sums[player] += numberAt(at, spot);
  }
  return sums;
}

class Measurement {
  #units = 0;
  #deals = 0;
  readonly #tree: Tree;
  readonly #strategy: Float64Array;
  readonly #gains: Ratios;
  readonly #values: Ratios;
  /** Sums over the units: of `worthOf`, and by spot of the deals that came to it. */
  readonly #worth: Float64Array;
  readonly #reached: Float64Array;

  constructor(tree: Tree, strategy: Float64Array) {
    [this.#tree, this.#strategy] = [tree, strategy];
    [this.#gains, this.#values] = [new Ratios(strategy.length), new Ratios(tree.players)];
    [this.#worth, this.#reached] = [new Float64Array(strategy.length), new Float64Array(tree.spots.length)];
  }

  /** Goes on until it has had so many units in all. */
  async measure(dealer: Dealer, units: number): Promise<void> {
    for (let unit = this.#units; unit < units; unit++) dealer.send(this.#strategy, MEASURING.deals);
    while (this.#units < units) this.#add(await dealer.receive());
  }

  #add(sample: Sample): void {
    const worth = worthOf(this.#tree, sample);
    const byGoingIn = byPlayer(this.#tree, (at) => this.#strategy[at] * worth[at]);
    const values = byGoingIn.map((gained, player) => gained + sample.folded[player] / sample.deals);
    this.#values.add(
      values,
      values.map(() => 1),
    );
    this.#gains.add(sample.gains, sample.counts);
    for (let at = 0; at < worth.length; at++) this.#worth[at] += worth[at];
    for (const [spot, deals] of sample.reached.entries()) this.#reached[spot] += deals;
    this.#units++;
    this.#deals += sample.deals;
  }

  solution(locks: Locks): Solution {
    const [strategy, worth] = [this.#strategy, this.#worth];
    const regrets = byPlayer(this.#tree, (at, spot) =>
      locks[spot] ? 0 : Math.max(0, worth[at]) - strategy[at] * worth[at],
    );
    return {
      strategy,
      gains: this.#gains.means(),
      gainErrors: this.#gains.errors(),
      probabilities: this.#reached.map((deals) => deals / this.#deals),
      values: this.#values.means(),
      valueErrors: this.#values.errors(),
      exploitability: Math.max(...regrets) / this.#units,
      deals: null,
    };
  }
}

/** Learns and measures, and then with twice the deals while the target is missed. An interruption ends it early. */
export async function solveSampled(
  tree: Tree,
  locks: Locks,
  target: number,
  seed: number,
  control: Control,
): Promise<Solution> {
  const [learner, dealer] = [new Learner(locks), new Dealer(tree, seed, control)];
  let measurement: Measurement | undefined;
  try {
    for (let scale = tree.players; scale <= tree.players << MOST_DOUBLINGS; scale *= 2) {
      const toLearn = (scale * LEARNING.units - learner.units) * LEARNING.deals;
      dealer.expect(toLearn + scale * MEASURING.units * MEASURING.deals);
      await learner.learn(dealer, scale * LEARNING.units);
      // With deep stacks an equilibrium mixes several classes in a spot, and no tidy answer is near enough.
      measurement = new Measurement(tree, learner.answer(scale === tree.players));
      await measurement.measure(dealer, scale * MEASURING.units);
      if (measurement.solution(locks).exploitability <= target) break;
    }
  } catch (error) {
    if (!(error instanceof RunoutError && error.code === 'ABORTED' && learner.units > 0)) throw error;
    measurement ??= new Measurement(tree, learner.answer());
    await measurement.measure(new Dealer(tree, seed + 1, { threads: 1 }), HASTY_UNITS);
  } finally {
    await dealer.close();
  }
  return { ...(measurement as Measurement).solution(locks), deals: dealer.deals };
}
