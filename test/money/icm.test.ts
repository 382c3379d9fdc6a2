import { describe, expect, it } from 'vitest';
import { icm } from '../../src/index.js';
import { allIn, stacksAfter } from '../../src/money/all-in.js';
import { prizesOf } from '../../src/money/icm.js';
import { seededRandom } from '../../src/support/random.js';
import { slowIcm, slowPrizes } from '../helpers/money-oracle.js';

const prizes = (stacks: number[], payouts: number[]) => icm({ stacks, payouts }).players.map(({ prize }) => prize);
const largestGap = (a: number[], b: number[]) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Two sizes of stack need only the number of each that have taken a place, so a large field can be summed exactly. */
function twoSizes([big, small]: number[], [bigs, smalls]: number[], payouts: number[]): number[] {
  const totals = [0, 0];
  let chances = [1];
  payouts.forEach((payout, place) => {
    const next = new Array(place + 2).fill(0);
    chances.forEach((chance, bigsPlaced) => {
      if (chance === 0) return;
      const chips = [big * (bigs - bigsPlaced), small * (smalls - place + bigsPlaced)];
      for (const size of [0, 1]) {
        totals[size] += (payout * chance * chips[size]) / sum(chips);
        next[bigsPlaced + 1 - size] += (chance * chips[size]) / sum(chips);
      }
    });
    chances = next;
  });
  return [totals[0] / bigs, totals[1] / smalls];
}

describe('icm', () => {
  it('agrees with the sum over finishing orders, for stacks of any size', () => {
    const random = seededRandom(1);
    for (let round = 0; round < 200; round++) {
      const count = 1 + Math.floor(random() * 11);
      const stacks = Array.from({ length: count }, () => 10 ** (random() * (round % 2 ? 12 : 2)));
      const payouts = Array.from({ length: 1 + Math.floor(random() * count) }, () => 1 + Math.floor(random() * 5));
      payouts.sort((a, b) => b - a);
      expect(largestGap(prizes(stacks, payouts), slowIcm(stacks, payouts))).toBeLessThan(1e-12);
    }
  });

  it.each([
    ['one flat step', [1000, 50], [300, 700], Array(150).fill(1)],
    ['a ladder that ends in a step', [90, 7], [20, 380], Array.from({ length: 60 }, (_, at) => Math.max(2, 30 - at))],
    ['all but one paid', [3, 2], [100, 100], Array(199).fill(1)],
  ])('is exact in a large field with %s', (_, sizes, counts, payouts) => {
    const all = prizes([...Array(counts[0]).fill(sizes[0]), ...Array(counts[1]).fill(sizes[1])], payouts);
    expect(largestGap([all[0], all[counts[0]]], twoSizes(sizes, counts, payouts))).toBeLessThan(1e-11);
    expect(sum(all)).toBeCloseTo(sum(payouts), 9);
  });

  it('gives empty stacks the last places, and equal stacks the same figure', () => {
    const [first, second, , fourth, fifth] = prizes([30, 0, 50, 30, 0], [40, 25, 15, 12, 8]);
    expect([second, fifth]).toEqual([10, 10]);
    expect(first).toBe(fourth);
  });

  it('places those who bust together by their stacks before the hand', () => {
    const [before, after, payouts] = [
      [10, 30, 10, 50, 5],
      [0, 0, 0, 100, 5],
      [40, 25, 15, 12, 8],
    ];
    expect(prizesOf(after, payouts, before).slice(0, 3)).toEqual([10, 15, 10]);
    expect(largestGap(prizesOf(after, payouts, before), slowPrizes(before, after, payouts))).toBeLessThan(1e-12);
  });

  it.each([
    [[5, 3], [20, 30], /from first place down/],
    [[5, 3], [50, 30, 20], /3 `payouts` for 2 stacks/],
    [[5, -3], [50], /from 0 to/],
    [[0, 0], [50], /at least one above 0/],
    [[5, 3], [], /first prize above 0/],
    [Array(5000).fill(1), Array(500).fill(1), /2,000,000 at most/],
  ])('refuses bad input %#', (stacks, payouts, message) => {
    expect(() => icm({ stacks, payouts })).toThrow(message);
  });
});

describe('an all-in', () => {
  const order = (...values: number[]) => ({ high: (player: number) => values[player] });

  it('pays side pots, and gives back what nobody matched', () => {
    expect(stacksAfter(allIn([80, 15, 60, 9], [0, 1, 2], [], 12), [order(1, 3, 2)])).toEqual([20, 57, 90, 9]);
  });

  it('lets a short stack win only its own size of a folded blind', () => {
    expect(stacksAfter(allIn([50, 1, 9], [1, 2], [4]), [order(0, 2, 1)])).toEqual([46, 3, 11]);
    expect(stacksAfter(allIn([50, 1], [1], [4]), [])).toEqual([49, 2]);
  });

  it('divides a pot exactly between boards, halves and ties', () => {
    const boards = [{ ...order(2, 2, 1), low: (player: number) => Number(player === 2) }, order(1, 2, 1)];
    expect(stacksAfter(allIn([1, 1, 1], [0, 1, 2]), boards)).toEqual([0.375, 1.875, 0.75]);
  });
});
