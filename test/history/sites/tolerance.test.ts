// What converters and clients write a little differently, tried in every site's text.
import { describe, expect, test } from 'vitest';
import { byName, scoreText } from '../../helpers/histories.js';
import { ALL_IN, changedHand, column, DEAD_BLIND, NETS, SITES, scoreChanged, textOf } from './site-fixtures.js';

const TEXT_SITES = SITES.filter(({ site }) => site !== 'ipoker');
const netsOf = (hands) => hands.map((hand) => column(hand, 'net'));
const without = (...names) => TEXT_SITES.filter(({ file }) => !names.some((name) => file.startsWith(name)));

describe.each(TEXT_SITES)('$file', ({ file }) => {
  const text = textOf(file);

  test('in capitals, or in small letters', async () => {
    // 888's cards are words of several languages.
    const words = file === '888.txt' ? /^[^[\n]+/gm : /^(?!Game started|\*\*\* HEADER).*/gm;
    const inCase = (change) => text.replace(words, change);
    expect(netsOf(await scoreText(inCase((line) => line.toUpperCase())))).toEqual(NETS);
    expect(netsOf(await scoreText(inCase((line) => line.toLowerCase())))).toEqual(NETS);
  });

  test('without the headings that deal no cards', async () => {
    const heading = /^[*-]+ (?:summary|hole cards|pre-?flop|show ?down|dealing down cards|ante\/blinds) [*-]+\n/gim;
    expect(netsOf(await scoreChanged(file, [heading, '']))).toEqual(NETS);
  });

  test('with curly apostrophes', async () => {
    expect(netsOf(await scoreText(text.replaceAll("'", '’')))).toEqual(NETS);
  });

  test('with blank lines between all lines, or no line end after the last', async () => {
    expect(netsOf(await scoreText(text.replaceAll('\n', '\n\n')))).toEqual(NETS);
    expect(netsOf(await scoreText(text.trimEnd()))).toEqual(NETS);
  });

  test('cut off anywhere, whole hands are scored, and the last is refused or keeps its results', async () => {
    const lines = text.split('\n');
    const tops = (await scoreText(text)).map(({ line }) => lines.slice(0, line - 1).join('\n').length);
    expect(tops).toHaveLength(NETS.length);
    for (let end = 60; end < text.length; end += 7) {
      const hands = await scoreText(text.slice(0, end));
      const whole = tops.filter((top) => top < end).length - 1;
      expect(netsOf(hands.slice(0, Math.max(0, whole)))).toEqual(NETS.slice(0, Math.max(0, whole)));
      for (const [at, hand] of hands.entries()) {
        if (hand.status === 'scored') expect(column(hand, 'net')).toEqual(NETS[at]);
      }
    }
  });

  test('text after the last summary is reported', async () => {
    const hands = await scoreText(`${text}\n\nDear diary,\nI ran well today.\n`);
    expect(netsOf(hands.slice(0, 3))).toEqual(NETS);
    expect(hands.slice(3)).toMatchObject([{ status: 'skipped', line: text.split('\n').length + 2 }]);
  });

  test('a hand that is cut off does not swallow the next, whose header is unknown', async () => {
    const other = textOf('ggpoker.txt').replace('Poker Hand #HD', 'Partie Nr. #');
    for (const kept of [1, 3, 12]) {
      const top = text
        .slice(text.search(/^(?!#Game|Game #)\S/m))
        .split('\n')
        .slice(0, kept)
        .join('\n');
      expect((await scoreText(`${top}\n${other}`)).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    }
  });

  test('a hand that is said to be cancelled is skipped', async () => {
    const [hand] = await scoreText(`${text.slice(0, text.search(/^\*+ (?:Dealing )?flop/im))}Hand cancelled\n`);
    expect(hand).toMatchObject({ status: 'skipped', reason: 'the hand was cancelled' });
  });
});

test.each(SITES)('$file: a date that does not exist is no time', async ({ file }) => {
  const day = /(?<=2024[/-]0?3[/-])0?9|\b0?9(?=[ ./-]0?3[ ./-]2024)|(?<=Mar\w* )0?9/g;
  expect(await changedHand(file, ALL_IN, [day, '32'])).toMatchObject({ status: 'scored', time: null, zone: null });
});

test.each([
  ['2024/02/29 20:15:00', '2024-02-29T20:15:00'],
  ['2023/02/29 20:15:00', null],
  ['2024/04/31 20:15:00', null],
  ['2024/13/01 20:15:00', null],
  ['2024/03/09 24:15:00', null],
  ['2024-03-09 20:15', '2024-03-09T20:15:00'],
])('the time %s is %s', async (printed, time) => {
  expect(await changedHand('ggpoker.txt', 0, ['2024/03/09 20:15:00', printed])).toMatchObject({
    status: 'scored',
    time,
  });
});

test.each(SITES)('$file: the limit, the table and the tournament', async ({ file }) => {
  const [cash, , tournament] = await scoreText(textOf(file));
  expect(cash.limit).toBe(file === 'wpn-older.txt' ? null : 'no-limit');
  expect(cash.table).toMatch(/Orchard|^71$/);
  expect(cash.tournament).toBeNull();
  expect(tournament.tournament).toEqual(file === 'wpn-older.txt' ? null : expect.stringMatching(/^88(?:0088)?$/));
});

test.each(without('party', '888', 'betclic', 'wpn-older', 'betonline'))(
  '$file: wins that only the summary names',
  async ({ file }) => {
    const win = /^.* (?:collected \S+ from|wins €?\d|Hand result).*\n/gim;
    expect(netsOf(await scoreChanged(file, [win, '']))).toEqual(NETS);
  },
);

test.each(without('party', '888', 'betclic', 'wpn-older'))('$file: a colon after Total pot', async ({ file }) => {
  expect(netsOf(await scoreChanged(file, [/Total pot/gi, 'Total pot:']))).toEqual(NETS);
});

test.each(['clubgg.txt', 'coinpoker.txt', 'winamax.txt', 'unibet.txt', 'ignition.txt'])(
  '%s: a summary without seats',
  async (file) => {
    const text = textOf(file).replace(/(?<=Total pot.*\n)(?:.+\n)*/gi, '');
    expect(netsOf(await scoreText(text.trimEnd()))).toEqual(NETS);
  },
);

test.each([
  ['posts the ante', 'posts an ante of'],
  ['posts the ante', 'antes'],
  ['posts small blind', 'posts a small blind of'],
  ['posts missed blind', 'posts a missing small blind of'],
  [/raises \S+ to/g, 'raises to'],
  [/(?<=[a-z]): /g, ' '],
  [/(?<=[a-z]): /g, ' : '],
  [' in chips', ''],
  ['($8) returned to Cedar', 'of $8 returned to Cedar.'],
  ['] [', ' '],
  [/^Board/gm, 'Insurance was not offered\nBoard'],
])('in the PokerStars layout, %s may be %j', async (from, to) => {
  expect(netsOf(await scoreChanged('clubgg.txt', [from, to]))).toEqual(NETS);
});

test.each([
  [
    'winamax.txt',
    [
      ['Alder checks\nBirch raises 3€ to 4€', 'Alder raises 3€ to 4.50€\nBirch calls 4€'],
      ['Alder calls 3€\n', ''],
    ],
  ],
  [
    'clubgg.txt',
    [
      ['Alder: checks\nBirch: raises $3 to $4', 'Alder: raises $3 to $4.5\nBirch: calls $4'],
      ['Alder: calls $3\n', ''],
    ],
  ],
])('%s: the total of a raise may include a dead blind', async (file, changes) => {
  expect(column(await changedHand(file, DEAD_BLIND, ...changes), 'net')).toEqual(NETS[DEAD_BLIND]);
});

describe('a drop that is not printed', () => {
  test.each([
    ['wpn-older.txt', [/\b41\b/g, '40.75']],
    ['wpn.txt', ['$41.00', '$40.75']],
    ['clubgg.txt', ['$41 from', '$40.75 from'], ['won ($41)', 'won ($40.75)']],
  ])('%s: counts as rake at a jackpot table, and nowhere else', async (file, ...changes) => {
    expect((await changedHand(file, ALL_IN, ...changes)).reason).toContain('do not add up');
    const hand = await changedHand(file, ALL_IN, ['Orchard', 'Orchard (JP)'], ...changes);
    expect([hand.rake, byName(hand).Birch]).toEqual([2.25, 20.75]);
  });

  test('is never more than is believable', async () => {
    expect((await changedHand('wpn.txt', ALL_IN, ['Orchard', 'Jackpot'], ['$41.00', '$31.00'])).status).toBe(
      'rejected',
    );
  });
});

test.each([
  [
    'wpn-older.txt',
    /(?<=small blind \(0.50\)\n)[\s\S]*/,
    'Uncalled bet (0.50) returned to Birch\n------ Summary ------\nPot: 0. Rake 0\n',
  ],
  [
    'wpn.txt',
    /(?<=small blind \$0.50\n)[\s\S]*/,
    'Uncalled bet ($0.50) returned to Birch\n*** SUMMARY ***\nTotal pot $0.00\n',
  ],
  [
    'ggpoker.txt',
    /(?<=small blind \$0.5\n)[\s\S]*/,
    'Birch collected $0.5 from pot\n*** SUMMARY ***\nTotal pot $0.5\n',
  ],
])('%s: a hand that ends with its small blind given back is skipped', async (file, rest, ending) => {
  const hands = await scoreText(textOf(file).replace(rest, () => ending));
  expect(hands).toMatchObject([{ status: 'skipped', reason: 'the hand was cancelled' }]);
});
