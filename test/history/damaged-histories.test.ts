import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_LINE_LENGTH } from '../../src/history/model/record.js';
import { FORMATS } from '../../src/history/read/formats.js';
import { playSession } from '../../src/rules/session.js';
import { ROOT } from '../helpers/cli.js';
import { byName, dealt, fixture, scoreText } from '../helpers/histories.js';
import { OHH, PHH, pokerNowEntries, pokerNowLog } from './documents.js';

const FIXTURES = ['score', 'sites'].flatMap((folder) => {
  const path = join(ROOT, 'test', 'fixtures', folder);
  return readdirSync(path)
    .filter((name) => !name.endsWith('.json'))
    .map((name) => ({ name, text: readFileSync(join(path, name), 'utf8') }));
});
FIXTURES.push({ name: 'dealt.phhs', text: dealt(3, '--format', 'phh') });
const PLAYED = [...playSession({ hands: 3, players: 3, seed: 1, game: 'holdem' })];
FIXTURES.push({ name: 'log.csv', text: pokerNowLog(PLAYED.flatMap(pokerNowEntries)) });
const SIDE_POT = fixture('side-pot-flop.txt');

// The Open Hand History fixture names a site of its own.
const FORMAT_SITES = FORMATS.map(({ name }) => ({ ohh: 'orchard', 'pokernow-json': 'pokernow' })[name] ?? name);

/** Money comes from or goes beyond the pot. */
const OUTSIDE_MONEY = /cash(?:ed)? ?out|insurance|Cash Drop|STP/i;

/** Each takes the lines and two places in them. */
const DAMAGE = {
  drop: (lines, at) => lines.toSpliced(at, 1),
  repeat: (lines, at) => lines.toSpliced(at, 0, lines[at]),
  cutOff: (lines, at, column) => [...lines.slice(0, at), lines[at].slice(0, column % (lines[at].length + 1))],
  cutLine: (lines, at, column) => lines.with(at, lines[at].slice(0, column % (lines[at].length + 1))),
  cutOut: (lines, at, count) => lines.toSpliced(at, count % 30),
  join: (lines, at) => lines.toSpliced(at, 2, lines[at] + (lines[at + 1] ?? '')),
  copy: (lines, at, from) => lines.toSpliced(at, 0, lines[from % lines.length]),
};

async function expectSound(text) {
  const hands = await scoreText(text);
  expect(hands.length).toBeGreaterThan(0);
  for (const hand of hands) {
    if (hand.status !== 'scored') {
      expect(hand.reason).toMatch(/^(?!internal error)\S/);
      continue;
    }
    const sum = (field) => hand.players.reduce((total, player) => total + player[field], 0);
    const rake = hand.rake ?? 0;
    expect(hand.players.every(({ invested, collected }) => invested >= 0 && collected >= 0)).toBe(true);
    expect(Number.isFinite(sum('evNet'))).toBe(true);
    expect(sum('collected') + rake).toBeLessThanOrEqual(hand.pot + 1e-6);
    if (OUTSIDE_MONEY.test(text)) continue;
    expect(sum('invested')).toBeCloseTo(hand.pot, 6);
    expect(sum('net') + rake).toBeCloseTo(0, 6);
  }
}

test('every format has a fixture', async () => {
  const hands = (await Promise.all(FIXTURES.map(({ text }) => scoreText(text)))).flat();
  const sites = new Set(hands.filter(({ status }) => status === 'scored').map(({ site }) => site));
  expect([...sites]).toEqual(expect.arrayContaining(FORMAT_SITES));
});

describe.each(FIXTURES)('$name', ({ text }) => {
  const lines = text.split('\n');

  test('with lines cut, dropped and repeated, each hand adds up or is refused with a reason', async () => {
    const blow = fc.tuple(fc.constantFrom(...Object.values(DAMAGE)), fc.noBias(fc.nat(9999)), fc.noBias(fc.nat(9999)));
    const property = fc.asyncProperty(fc.array(blow, { minLength: 1, maxLength: 3 }), async (blows) => {
      let damaged = lines;
      for (const [damage, at, other] of blows)
        if (damaged.length > 0) damaged = damage(damaged, at % damaged.length, other);
      await expectSound(damaged.join('\n'));
    });
    await fc.assert(property, { numRuns: 150 });
  });

  test('a line as long as is allowed hangs nothing', async () => {
    for (const filler of [' ', '1', '1,', '(', '[', ' - ', 'a folds ']) {
      const padding = filler.repeat(Math.floor((MAX_LINE_LENGTH - 500) / filler.length));
      const padded = (line) => line.slice(0, line.length >> 1) + padding + line.slice(line.length >> 1);
      for (const at of [0, 1, 2, 4, lines.length >> 1]) await expectSound(lines.with(at, padded(lines[at])).join('\n'));
    }
  });
});

describe('damaged input', async () => {
  const stored = JSON.stringify((await scoreText(SIDE_POT))[0]);
  const samples = [...FIXTURES.map(({ text }) => text), `[1]\n${PHH}`, stored];
  const junk = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.constantFrom('\n', '9', '-', 'null', '[]', '{}', '""', '1e99', 'Ah', '*** RIVER *** [2d]\n'),
  );

  test('gives a sound result or a reason, and nothing else', async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...samples, PHH, PHH, OHH, OHH), edits, async (sample, changes) => {
        let text = sample;
        for (const [place, length, insert] of changes)
          text = text.slice(0, place % text.length) + insert + text.slice((place % text.length) + length);
        const hands = await scoreText(text);
        expect(hands.length).toBeGreaterThan(0);
        for (const { status, reason, players } of hands) {
          if (status !== 'scored') expect(reason).toMatch(/^(?!internal error)./);
          expect(players.every(({ net, evNet }) => Number.isFinite(net + evNet))).toBe(true);
        }
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) },
    );
  });

  test('a hand that is cut anywhere, or loses any line, is refused or keeps its results', async () => {
    const truth = byName((await scoreText(SIDE_POT))[0]);
    const lines = SIDE_POT.split('\n');
    const cut = Array.from(SIDE_POT, (_, at) => SIDE_POT.slice(0, at));
    for (const text of [...cut, ...lines.map((_, at) => lines.toSpliced(at, 1).join('\n'))]) {
      const scored = (await scoreText(text)).filter(({ status }) => status === 'scored');
      expect([[], [truth]]).toContainEqual(scored.map((hand) => byName(hand)));
    }
  });
});
