import { describe, expect, test } from 'vitest';
import { equitySync, icm, parseRange, pushFold } from '../../src/index.js';
import { runout } from '../helpers/cli.js';
import { referee } from './referee.js';

const spotOf = ({ spots }, name) => spots.find(({ spot }) => spot === name);
const handOf = (result, spot, name) => spotOf(result, spot).hands.find(({ hand }) => hand === name);
const namesOf = ({ spots }) => spots.map(({ spot }) => spot);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The referee finds the same values and gains, to within their errors, and no better reply than the result admits. */
function expectAgreement(options, result, deals) {
  const { values, gains, replies } = referee(options, result, deals);
  const slack = 1e-6 * result.bigBlind;
  result.players.forEach(({ value, stdError }, seat) => {
    expect(Math.abs(value - values[seat].mean)).toBeLessThan(4 * Math.hypot(stdError, values[seat].error) + slack);
    expect(replies[seat].mean - 3 * replies[seat].error).toBeLessThanOrEqual(result.exploitability + slack);
  });
  const misses = result.spots.flatMap(({ hands }, spot) =>
    hands.flatMap(({ gain, stdError }, hand) => {
      const { count, mean, error } = gains[spot][hand];
      return count < 100 ? [] : (gain - mean) / (Math.hypot(stdError, error) + slack);
    }),
  );
  expect(misses.length).toBeGreaterThan(100);
  expect(sum(misses.map((miss) => miss ** 2)) / misses.length).toBeLessThan(1.35);
}

/** A solution from about so many deals. Its figures are as true as a finished one's, and only its ranges are worse. */
function interrupted(options, after) {
  const controller = new AbortController();
  const onProgress = ({ deals }) => deals >= after && controller.abort();
  return pushFold({ ...options, threads: 1, signal: controller.signal, onProgress });
}

describe('two players', () => {
  test.each([
    [{ stacks: 10 }, 0.5828, 0.3738, 9.954629],
    [{ stacks: 5 }, 0.7149, 0.6207, 5.056201],
    [{ stacks: 15, ante: 0.1 }, 0.501, 0.3068, 14.855253],
  ])('%j has the known equilibrium', async (options, pushes, calls, value) => {
    const { spots, players, ...result } = await pushFold(options);
    expect(result).toMatchObject({ method: 'exact', complete: true, unit: 'big blinds', warnings: [] });
    expect(spots.map(({ share }) => share)).toEqual([expect.closeTo(pushes, 2.5), expect.closeTo(calls, 2.5)]);
    expect(players[0].value).toBeCloseTo(value, 5);
    expect(players[0].value + players[1].value).toBeCloseTo(2 * options.stacks, 10);
  });

  test('every depth reaches the target, and the figure is what the gains add up to', async () => {
    for (const stack of [0.7, 1.5, 3, 7, 12, 20, 45, 100]) {
      for (const prizes of [{}, { others: [stack, 3], payouts: [70, 30] }]) {
        const { exploitability, bigBlind, spots } = await pushFold({ stacks: [stack, 1.5 * stack], ...prizes });
        const regrets = spots[0].hands.map(({ hand, gain, frequency }) => {
          return (({ s: 4, o: 12 }[hand[2]] ?? 6) / 1326) * (Math.max(0, gain) - frequency * gain);
        });
        expect(exploitability / bigBlind).toBeLessThan(0.00001);
        expect(sum(regrets)).toBeLessThanOrEqual(exploitability + 1e-12);
      }
    }
  });

  test('a call against a locked range gains what its equity says', async () => {
    const range = '22+,A2+,KTs+:0.5';
    const result = await pushFold({ stacks: 10, lock: { sb: range } });
    expect(spotOf(result, 'SB')).toMatchObject({ locked: true, share: parseRange(range).weight / 1326 });
    for (const hand of ['AA', 'A5s', 'KQo', '72o']) {
      const { equity } = equitySync({ players: [hand, range] }).players[0];
      const gain = 20 * equity - 9;
      expect(handOf(result, 'BB vs SB', hand)).toMatchObject({ gain: expect.closeTo(gain, 9), frequency: +(gain > 0) });
    }
  });

  test('on the bubble, AJo folds to any two cards', async () => {
    const bubble = { stacks: [6000, 3000], others: [3500, 1000], blinds: [200, 400], payouts: [50, 30, 20] };
    const result = await pushFold({ ...bubble, lock: { SB: 'any' } });
    expect(result).toMatchObject({ unit: 'prizes', bigBlind: (100 * 400) / 13_500 });
    expect(handOf(result, 'BB vs SB', 'AJo')).toMatchObject({ frequency: 0, gain: expect.closeTo(-1.534320546, 8) });
  });

  test('a spot that a lock leads away from is answered as if any two cards had come to it', async () => {
    const never = await pushFold({ stacks: 10, lock: { SB: 'none' } });
    const always = await pushFold({ stacks: 10, lock: { SB: 'any' } });
    expect(never.spots).toMatchObject([{ text: '' }, { probability: 0, text: always.spots[1].text }]);
    expect(never.players.map(({ value }) => value)).toEqual([9.5, 10.5]);
  });

  test.each([
    [{ stacks: [5, 1.5], bbAnte: 1 }, ['SB']],
    [{ stacks: [0.4, 5], ante: 0.1 }, ['BB vs SB']],
    [{ stacks: [900, 2500], blinds: [100, 300], bbAnte: 300, payouts: [5, 3, 2], others: [700] }, ['SB', 'BB vs SB']],
  ])('%j agrees with the referee', async (options, spots) => {
    const result = await pushFold(options);
    expect(namesOf(result)).toEqual(spots);
    expectAgreement(options, result, 100_000);
  });

  test('two who are all in by the post have no spot, and an even chance', async () => {
    const { spots, players } = await pushFold({ stacks: [0.3, 1.1], ante: 0.1 });
    expect([spots, players.map(({ value }) => value)]).toEqual([[], [expect.closeTo(0.3, 9), expect.closeTo(1.1, 9)]]);
  });

  test('a large field is valued as icm values it', async () => {
    const others = Array.from({ length: 200 }, (_, at) => 2 + (at % 31));
    const payouts = Array.from({ length: 201 }, (_, place) => (place < 30 ? 900 / (place + 1) : 4));
    const lock = { SB: 'any', 'BB vs SB': 'any' };
    const { players } = await pushFold({ stacks: [25, 8], others, payouts, lock });
    const { win, tie } = equitySync({ players: ['any', 'any'] }).players[0];
    const prizeWith = (stacks) => icm({ stacks: [...stacks, ...others], payouts }).players[1].prize;
    const prize = win * (prizeWith([33, 0]) + prizeWith([17, 16])) + tie * prizeWith([25, 8]);
    expect(players[1].value).toBeCloseTo(prize, 8);
  });
});

describe('more players', () => {
  test('three for prizes settle on the known ranges, with the same bytes on three threads', async () => {
    const options = { stacks: 10, players: 3, payouts: [50, 30, 20] };
    const result = await pushFold({ ...options, threads: 1 });
    const known = {
      BTN: 0.275,
      SB: 0.629,
      'SB vs BTN': 0.075,
      'BB vs BTN': 0.093,
      'BB vs SB': 0.226,
      'BB vs BTN,SB': 0.015,
    };
    expect(namesOf(result)).toEqual(Object.keys(known));
    for (const { spot, share, text } of result.spots) {
      expect(Math.abs(share - known[spot])).toBeLessThan(0.02);
      expect(parseRange(text).weight / 1326).toBeCloseTo(share, 10);
    }
    expect(result).toMatchObject({ method: 'monte-carlo', complete: true });
    expect(result.exploitability / result.bigBlind).toBeLessThan(0.0005);
    expect(sum(result.players.map(({ value }) => value))).toBeCloseTo(100, 9);
    expectAgreement(options, result, 200_000);
    const { stdout } = runout('push 10 --players 3 --payouts 50,30,20 --threads 3 --json'.split(' '));
    expect(JSON.stringify(JSON.parse(stdout)) === JSON.stringify(result)).toBe(true);
  });

  test.each([
    [
      'side pots and busts',
      { stacks: [3500, 1000, 6000, 3000], blinds: [200, 400], payouts: [50, 30, 15, 5], others: [900] },
    ],
    ['a blind all in by the post, and many split pots', { stacks: [0.8, 0.4, 6], bbAnte: 1 }],
    ['a short big blind, whose place is kept', { stacks: [2, 3, 2.5, 1.5, 0.7], ante: 0.1 }],
    ['nine hands from one deck', { stacks: [4, 9, 2, 6, 3, 12, 5, 7, 8], ante: 0.125 }, 80_000],
  ])('%s agree with the referee', async (_, options, deals = 200_000) => {
    expectAgreement(options, await interrupted(options, 30_000), deals);
  });

  test('the exploitability of poor ranges is what the referee wins against them', async () => {
    const options = { stacks: 6, players: 3 };
    const result = await interrupted(options, 1);
    const best = referee(options, result, 300_000).replies.reduce((a, b) => (a.mean > b.mean ? a : b));
    expect(result).toMatchObject({ complete: false, warnings: [expect.stringMatching(/^interrupted/)] });
    expect(best.mean).toBeGreaterThan(0.02);
    expect(Math.abs(result.exploitability - best.mean)).toBeLessThan(0.02);
  });

  test('a rare spot gets its deals, and the hands that went in and that folded are gone from the deck', async () => {
    const lock = { CO: 'any,!A2+,!AA', BTN: 'KK', 'SB vs BTN': 'QQ' };
    const result = await interrupted({ stacks: 10, players: 4, lock }, 1);
    expect(spotOf(result, 'BB vs BTN,SB').probability).toBeLessThan(0.0001);
    for (const hand of ['A5s', '87s']) {
      // The cutoff's ace is out of play, which a dead card stands in for well enough to tell it from a whole deck.
      const { equity } = equitySync({ players: [hand, 'KK', 'QQ'], dead: 'Ac' }).players[0];
      const { gain, stdError } = handOf(result, 'BB vs BTN,SB', hand);
      expect(stdError).toBeLessThan(0.6);
      expect(Math.abs(gain - (30 * equity - 9))).toBeLessThan(4 * stdError);
    }
  });

  test('seats and spots are named in order of play', async () => {
    const result = await interrupted({ stacks: 5, players: 8, lock: { 'bb v. co, utg+1': 'QQ+' } }, 1);
    expect(result.players.map(({ position }) => position).join()).toBe('UTG,UTG+1,LJ,HJ,CO,BTN,SB,BB');
    expect(result.spots).toHaveLength(91);
    expect(spotOf(result, 'BB vs UTG+1,CO')).toMatchObject({ player: 8, facing: [2, 5], locked: true, text: 'QQ+' });
  });
});

test('a target that is missed is reported', async () => {
  const result = await pushFold({ stacks: 10, target: 1e-9 });
  expect(result).toMatchObject({ complete: false, warnings: [expect.stringContaining('stopped short')] });
  expect(result.exploitability).toBeGreaterThan(result.target);
});

test('a call that is aborted at once has nothing to give', async () => {
  await expect(pushFold({ stacks: 10, players: 3, signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'ABORTED',
  });
});

test.each([
  [{}, 'stacks', /give the stacks/],
  [{ stacks: [10, 0] }, 'stacks', /leave that player out/],
  [{ stacks: [10, -1] }, 'stacks', /from 0/],
  [{ stacks: Array(10).fill(5) }, 'stacks', /limit is 9/],
  [{ stacks: 5, players: 10 }, 'players', /2 to 9/],
  [{ stacks: [5, 6], players: 3 }, 'players', /2 stacks for 3/],
  [{ stacks: [6000, 3000] }, 'stacks', /give `blinds`/],
  [{ stacks: [10, 12, 8], blinds: [200, 400] }, 'stacks', /less than the small blind of 200; give all amounts in/],
  [{ stacks: 10, ante: 12.5 }, 'stacks', /less than the ante/],
  [{ stacks: 10, lock: { SB: '22+,fd' } }, 'lock', /has no board/],
  [{ stacks: 10, blinds: [2, 1] }, 'blinds', /small and then the big/],
  [{ stacks: 10, blinds: [1, 2, 1] }, 'blinds', /`ante`/],
  [{ stacks: 10, others: [5] }, 'others', /`payouts`/],
  [{ stacks: 10, payouts: [5, 3, 2] }, 'payouts', /3 `payouts` for 2/],
  [{ stacks: [1, 1, 1, 9], ante: 1 }, 'stacks', /3 players all in/],
  [{ stacks: 10, lock: { CO: 'any' } }, 'lock', /"CO".*SB, BB/],
  [{ stacks: 10, lock: { BB: 'any' } }, 'lock', /wins when all fold/],
  [{ stacks: 10, lock: { 'SB vs BB': 'any' } }, 'lock', /went in before/],
  [{ stacks: [10, 1], lock: { 'BB vs SB': 'any' } }, 'lock', /all in by the post/],
  [{ stacks: 10, players: 4, lock: { 'BB vs CO,BTN,SB': 'any' } }, 'lock', /at most 3/],
  [{ stacks: 10, lock: { SB: 'any', sb: 'AA' } }, 'lock', /twice/],
  [{ stacks: 10, lock: { SB: 'QQ+,AhKh' } }, 'lock', /suits of AKs/],
  [{ stacks: 10, lock: { SB: 'QQ+,AZ' } }, 'lock', /AZ/],
  [{ stacks: 10, lock: new Map([['SB', 'any']]) }, 'lock', /plain object/],
  [{ stacks: 10, payout: [1] }, 'payout', /payouts/],
])('%j is refused', async (options, option, message) => {
  await expect(pushFold(options)).rejects.toMatchObject({ option, message: expect.stringMatching(message) });
});
