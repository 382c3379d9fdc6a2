import { expect, test } from 'vitest';
import { fixture, scoreText } from '../../helpers/histories.js';

const SIDE_POT = fixture('side-pot-flop.txt');

test('a fingerprint tells apart hands that share an id', async () => {
  const changes = [
    ['', ''],
    ['#11', '#12'],
    ['$50 in', '$51 in'],
    [/Dale/g, 'Dane'],
    [/Ks Qs/g, 'Kd Qs'],
    ['Dale: folds', 'Dale: checks\nDale: folds'],
  ];
  const hands = await scoreText(changes.map(([from, to]) => SIDE_POT.replace(from, () => to)).join(''));
  expect(new Set(hands.map(({ fingerprint }) => fingerprint ?? hands[0].fingerprint)).size).toBe(changes.length);
});
