import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../../helpers/cli.js';
import { scoreText } from '../../helpers/histories.js';

// Every fixture tells the same three hands, each in its own site's words.
export const SITES = [
  { file: 'winamax.txt', site: 'winamax', id: '71-1-1710015300', currency: 'EUR', zone: 'UTC' },
  { file: 'partypoker.txt', site: 'partypoker', id: '101abc', currency: 'USD', zone: 'EST' },
  { file: 'partypoker-older.txt', site: 'partypoker', id: '101', currency: 'USD', zone: 'CET' },
  { file: '888.txt', site: '888', id: '101', currency: 'USD', zone: null },
  { file: 'ipoker.xml', site: 'ipoker', id: '101', currency: 'EUR', zone: null },
  { file: 'wpn.txt', site: 'wpn', id: '101', currency: 'USD', zone: 'UTC' },
  { file: 'wpn-older.txt', site: 'wpn', id: '101', currency: 'USD', zone: null },
  { file: 'ignition.txt', site: 'ignition', id: '101', currency: 'USD', zone: null },
  { file: 'clubgg.txt', site: 'clubgg', id: 'ring_101', currency: 'USD', zone: null },
  { file: 'coinpoker.txt', site: 'coinpoker', id: '101', currency: 'USDT', zone: 'CET' },
  { file: 'coinpoker-older.txt', site: 'coinpoker', id: '101', currency: 'USDT', zone: 'CET' },
  { file: 'betclic.txt', site: 'betclic', id: '101', currency: 'EUR', zone: 'UTC' },
  { file: 'betonline.txt', site: 'betonline', id: '101', currency: 'USD', zone: 'Eastern Standard Time' },
  { file: 'unibet.txt', site: 'unibet', id: '101', currency: 'EUR', zone: 'UTC' },
];
export const [ALL_IN, DEAD_BLIND, SHORT_ANTE] = [0, 1, 2];
export const NETS = [
  [21, -20, 0, -3],
  [-0.5, -1, -4.5, 5.5],
  [1380, -225, 45, -1200],
];

export const textOf = (file) => readFileSync(join(ROOT, 'test', 'fixtures', 'sites', file), 'utf8');
export const column = (hand, field) => hand.players.map((player) => player[field]);

/** Scores a fixture after replacing each text, which must be there, by another. */
export function scoreChanged(file, ...changes) {
  let text = textOf(file);
  for (const [from, to] of changes) {
    const changed = text.replaceAll(from, () => to);
    expect(changed, `${file} holds ${from}`).not.toBe(text);
    text = changed;
  }
  return scoreText(text);
}

export async function changedHand(file, index, ...changes) {
  return (await scoreChanged(file, ...changes))[index];
}
