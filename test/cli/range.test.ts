import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameOf } from '../../src/evaluator/games.js';
import { MAX_RANGE_LENGTH } from '../../src/ranges/notation/source.js';
import { parseRange } from '../../src/ranges/range.js';
import { rangeToTerminal } from '../../src/report/range.js';
import { styleOf } from '../../src/report/render/terminal.js';
import { runout, scratchFolder } from '../helpers/cli.js';

test('the grid marks weights without colour', () => {
  const lines = runout(['range', 'AA,', 'AKs:0.25,AKo:0.5,KK:0.9']).stdout.split('\n');
  expect(lines.slice(0, 2).map((line) => line.split(/ +/).slice(0, 3))).toEqual([
    ['AA', 'AKs░', '·'],
    ['AKo▒', 'KK▓', '·'],
  ]);
  expect(lines).toContain('28 combos weighing 18.4, 1.39% of the 1,326 hands');
});

test('with colour, each weight has its own shade', () => {
  const [row] = rangeToTerminal(gameOf(), parseRange('AA,AKs:0.9,AQs:0.5,AJs:0.1'), [], {
    style: styleOf(true),
    width: 80,
  }).split('\n');
  expect(new Set(row.match(/48;5;\d+/g)).size).toBe(4);
});

test('JSON is what the library returns, and CSV has a row for each combo', () => {
  const { stdout, stderr } = runout(['range', 'T9s+,AK:0.5', '--dead', 'Ah', '--format', 'json']);
  expect(JSON.parse(stdout)).toEqual(parseRange('T9s+,AK:0.5', { dead: 'Ah' }));
  expect(stderr).toBe('');
  expect(runout(['range', 'KhAh:0.5', '--format', 'csv']).stdout).toBe('combo,hand,weight\nAhKh,AKs,0.5\n');
});

test('@FILE reads the common encodings', () => {
  const file = join(scratchFolder(), 'my range.txt');
  const marked = '\ufeffQQ–AA\r\nAK\r\n';
  const utf16 = () => Buffer.from(marked, 'utf16le');
  for (const bytes of [marked, utf16(), utf16().swap16()]) {
    writeFileSync(file, bytes);
    expect(JSON.parse(runout(['range', `@${file}`, '--format', 'json']).stdout).text).toBe('QQ+,AK');
  }
});

test('@FILE stands anywhere, and a whole argument is still a file', () => {
  const cwd = scratchFolder();
  const files = { 'open.txt': 'TT+\n!AA\n', 'a&b, c.txt': 'AK', 'open.rng': '(AK)(QJ)\n0.5;0.0\n' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const textOf = (...args) =>
    runout(['range', ...args], { cwd })
      .stdout.trim()
      .split('\n')
      .at(-1);
  expect(textOf('AA,@open.txt & QQ+')).toBe('QQ+');
  expect(textOf('@open.txt', 'AA', '@a&b, c.txt')).toBe('KK-TT,AK');
  expect(textOf('@a&b, c.txt', '&', 'Axs', '--as', 'pio')).toBe('AKs');
  expect(textOf('QQ+', '--keep', '@open.txt', '--keep', '!KK')).toBe('QQ');
  expect(textOf('@open.rng', '-g', 'omaha')).toMatch(/^12 combos weighing 6,/);
});

test('on a board, each made hand and draw has a bar, beside the grid where there is room', () => {
  const range = parseRange('AA,KK,QQ,AhQh', { board: 'Ks9h4h', keep: 'overpair+,draw' });
  const [narrow, wide] = [80, 140].map((columns) =>
    rangeToTerminal(gameOf(), range, [47, 30, 10], { style: styleOf(false), width: columns }).split('\n'),
  );
  expect(wide).toContainEqual(expect.stringMatching(/ overpair +6 +60.00% +█{14}▍$/));
  expect(narrow).toContainEqual(expect.stringMatching(/ overpair +6 +60%$/));
  expect(narrow).toContain('62.50% of the range continues, and 37.50% folds');
  expect(narrow.filter((line) => line.length > 80)).toEqual([]);
  expect(wide[0]).toMatch(/^AA .* Made hand +Combos +Share$/);
});

test.each(['Js9s6h', 'Th9h8c2h', 'Ks9h4h', '7s7h6h', 'QdJd8d4c2s'])('a wide range on %s fits 80 by 24', (board) => {
  const lines = runout(['range', 'random:0.5', '-b', board]).stdout.trimEnd().split('\n');
  expect(lines.length).toBeLessThan(24);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test('an Omaha range is shown by its pairs and suits', () => {
  const lines = runout(['range', 'AAKK', '-g', 'omaha']).stdout.split('\n');
  expect(lines).toContainEqual(expect.stringMatching(/^double-suited +6 +16.67%/));
  expect(lines).toContain('36 combos, 0.01% of the 270,725 hands');
  expect(runout(['range', 'AAAA', '-g', 'omaha', '-f', 'csv']).stdout).toBe('combo,hand,weight\nAsAhAdAc,AAAA,1\n');
});

test('a file that holds no range is refused', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'empty'), '');
  writeFileSync(join(folder, 'long'), 'A'.repeat(MAX_RANGE_LENGTH + 1));
  const causes = { missing: 'no such file', '.': 'folder', empty: 'is empty', long: 'too long' };
  for (const [name, cause] of Object.entries(causes)) {
    const stderr = expect.stringContaining(cause);
    expect(runout(['range', `@${name}`], { cwd: folder })).toMatchObject({ status: 2, stdout: '', stderr });
  }
});
