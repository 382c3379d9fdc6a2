// Condenses the order of the 134,459 five-card classes into a `Formula` of 41 kB. The formula is also nearer
// to the truth than the order that it is fitted to, as what chance did to single classes averages out.
import { RANK_COUNT } from '../../src/cards/card.js';
import { type Classes, FORMULA_UNIT, type Formula, traitsOf } from '../../src/ranges/omaha/classes.js';

const STEPS = 256;
const ROUNDS = 30;
/** The bonuses take shape first, so that there is something to scale. */
const ROUNDS_WITHOUT_SCALES = 4;

/** By class: the square root of the share of hands above it, in whole steps, which are finest at the top. */
export function stepsOf(order: readonly number[], { suits }: Classes): Uint8Array {
  const steps = new Uint8Array(order.length);
  const total = suits.reduce((sum, { count }) => sum + count, 0);
  let above = 0;
  for (const place of order) {
    steps[place] = Math.floor(STEPS * Math.sqrt(above / total));
    above += suits[place].count;
  }
  return steps;
}

/** The log of the odds against a hand's being stronger. On that scale the gains from suits add up. */
function strengthAt(step: number): number {
  const above = ((step + 0.5) / STEPS) ** 2;
  return Math.log((1 - above) / above);
}

/** Least squares by turns: each of the three lists takes its best values while the other two stand still. */
export function fitFormula(steps: Uint8Array, classes: Classes): Formula<Int16Array> {
  const { rankSets, suited } = traitsOf(classes);
  const targets = Float64Array.from(steps, strengthAt);
  const bases = new Float64Array(rankSets[rankSets.length - 1] + 1);
  const scales = new Float64Array(bases.length).fill(1);
  const bonuses = new Float64Array(1 << RANK_COUNT);
  const bonusOf = (place: number): number => bonuses[suited[2 * place]] + bonuses[suited[2 * place + 1]];

  /** `indexes` has the entries of `values` that each class uses, and `slopeOf` how much its strength moves with them. */
  const improve = (values: Float64Array, indexes: Uint16Array, slopeOf: (place: number) => number): void => {
    const [pulls, inertia] = [new Float64Array(values.length), new Float64Array(values.length)];
    for (let at = 0; at < indexes.length; at++) {
      const place = Math.floor((at * steps.length) / indexes.length);
      const error = targets[place] - bases[rankSets[place]] - scales[rankSets[place]] * bonusOf(place);
      const pull = classes.suits[place].count * slopeOf(place);
      pulls[indexes[at]] += pull * error;
      inertia[indexes[at]] += pull * slopeOf(place);
    }
    for (let at = 0; at < values.length; at++) if (inertia[at] > 0) values[at] += pulls[at] / inertia[at];
  };

  for (let round = 0; round < ROUNDS; round++) {
    improve(bases, rankSets, () => 1);
    improve(bonuses, suited, (place) => scales[rankSets[place]]);
    // No suited ranks, no bonus.
    bonuses[0] = 0;
    if (round >= ROUNDS_WITHOUT_SCALES) improve(scales, rankSets, bonusOf);
  }
  return { bases: inUnits(bases), scales: inUnits(scales), bonuses: inUnits(bonuses) };
}

/** Only the wild order of a probe's few boards comes near the limit. */
function inUnits(values: Float64Array): Int16Array {
  const limit = 2 ** 15 - 1;
  return Int16Array.from(values, (value) => Math.max(-limit, Math.min(limit, Math.round(value * FORMULA_UNIT))));
}
