import { expect, test } from 'vitest';
import { parseRange } from '../../src/ranges/range.js';

const onRanks = (range, game) => parseRange(range, { game, board: 'K72r' });

test.each(['plo', 'plo5'])('a range of %s that names each suit as often is refused on K72r', (game) => {
  expect(() => onRanks('As*,Qh*,Jd*,Tc*', game)).toThrow('names a suit');
  expect(() => onRanks('random,As@50', game)).toThrow('names a suit');
});

test.each([
  ['AA,KK$ds@50,JT98', 'plo5'],
  ['AA&backdoor-flush-draw', 'plo5'],
  ['QQ+,AKs:0.5,backdoor-flush-draw', 'holdem'],
])('%s names no suit, and holds as much on K72r as on any such flop', (range, game) => {
  const { combos, weight } = parseRange(range, { game, board: 'Kc7d2s' });
  expect(onRanks(range, game)).toMatchObject({ combos, weight });
});
