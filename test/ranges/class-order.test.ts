import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { equity } from '../../src/browser.js';
import { CLASS_EQUITIES, CLASS_ORDER } from '../../tables/class-order.js';

/** A bound on the standard error of the table's equities. */
const ERROR = 0.0001;

it.each([
  ['standard', {}, 169],
  ['shortdeck', { game: 'shortdeck' }, 81],
  ['shortdeck-trips', { game: 'shortdeck', tripsBeatStraight: true }, 81],
])('the %s order holds what the engine finds, for a seeded sample of classes', async (ranking, options, count) => {
  const names = CLASS_ORDER[ranking].split(' ');
  const equities = CLASS_EQUITIES[ranking].split(' ').map(Number);
  expect(new Set(names).size).toBe(count);
  for (const [at, own] of equities.entries()) expect(Math.max(...equities.slice(at)) - own).toBeLessThan(5 * ERROR);
  // Four random hands share the pot evenly.
  const combos = names.map((name) => ({ s: 4, o: 12 })[name[2]] ?? 6);
  const mean = equities.reduce((sum, own, at) => sum + own * combos[at], 0) / combos.reduce((sum, size) => sum + size);
  expect(Math.abs(mean - 0.25)).toBeLessThan(3 * ERROR);
  for (const index of fc.sample(fc.noBias(fc.nat(count - 1)), 8)) {
    const { players } = await equity({ ...options, players: [names[index]], random: 3, trials: 3e5, threads: 1 });
    expect(Math.abs(players[0].equity - equities[index])).toBeLessThan(4 * Math.hypot(players[0].stdError, ERROR));
  }
});

it('the orders never change, so that a share goes on meaning the same hands', () => {
  expect(createHash('sha256').update(JSON.stringify(CLASS_ORDER)).digest('hex').slice(0, 16)).toBe('27458c421da3971d');
});
