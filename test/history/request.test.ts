import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replayHand, scoreHistories, totalHistories } from '../../src/history/score-histories.js';
import { SCORE_FIXTURES } from '../helpers/histories.js';

const PATH = join(SCORE_FIXTURES, 'side-pot-flop.txt');

test.each([
  [{ from: '../2026' }, 'give the year first'],
  [{ from: 'yesterday' }, 'as in 2026-01-31'],
  [{ from: '2026-01-31T20:00:00Z' }, 'no time zone'],
  [{ from: '31012026' }, 'give the year first'],
  [{ to: '2026-02-30' }, 'no date in the calendar'],
  [{ to: '2026-13' }, 'no date in the calendar'],
  [{ from: '2026-02-01', to: '2026-01' }, 'swap them'],
  [{ position: 'BTN,MP' }, 'cannot be "MP"; use UTG'],
  [{ game: 'stud' }, 'use holdem'],
  [{ players: '8-5' }, 'such as 5-8'],
  [{ players: 1 }, 'from 2'],
  [{ stack: '7,5-10' }, '7.5-10'],
  [{ stack: 'deep' }, '5-20'],
  [{ stakes: '0.25' }, 'goes in `bigBlind`'],
  [{ potType: 'limped' }, 'use unraised'],
  [{ rows: 'players' }, 'no option "rows"'],
  [{ bigBlind: 0 }, 'above 0'],
  [{ by: 'weekday' }, 'use position, hand'],
  [{ sort: 'net' }, 'add `list` or `by`'],
  [{ by: 'day', sort: 'pot' }, 'use net, ev, luck, bb'],
  [{ list: true, top: 0 }, '1 or more'],
  [{ encoding: 'runic' }, '"runic"'],
  [{ hero: ['Birch', 7] }, 'a list of strings'],
  [{ onProgress: true }, 'function'],
  [null, 'must be an object'],
])('%j is refused with the remedy', async (options, remedy) => {
  await expect(totalHistories(PATH, options)).rejects.toMatchObject({
    code: 'BAD_OPTION',
    message: expect.stringContaining(remedy),
  });
});

test('a range that cannot be read is refused before any hand is', async () => {
  await expect(totalHistories(PATH, { holding: 'AKz' })).rejects.toMatchObject({ code: 'BAD_RANGE' });
});

test('every call refuses wrong types', async () => {
  const refusal = { name: 'RunoutError' };
  await expect(scoreHistories(PATH, { signal: 1 }).next()).rejects.toMatchObject(refusal);
  await expect(scoreHistories(undefined).next()).rejects.toMatchObject(refusal);
  await expect(totalHistories(PATH, { holding: {} })).rejects.toMatchObject(refusal);
  await expect(replayHand(PATH, { line: '1' })).rejects.toMatchObject(refusal);
});

test('a misspelt option is refused with the nearest name, and null stands for none', async () => {
  const refusal = { code: 'BAD_OPTION', option: 'heroe', message: expect.stringContaining('did you mean "hero"') };
  await expect(scoreHistories(PATH, { heroe: 'Birch' }).next()).rejects.toMatchObject(refusal);
  const { value } = await scoreHistories(PATH, { signal: null, onProgress: null }).next();
  expect(value.status).toBe('scored');
});
