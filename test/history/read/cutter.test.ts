import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MISFIT } from '../../../src/files/problem.js';
import { MAX_HAND_LENGTH, MAX_LINE_LENGTH } from '../../../src/history/model/record.js';
import { playSession } from '../../../src/rules/session.js';
import { dealt, fixture, SCORE_FIXTURES, scoreText } from '../../helpers/histories.js';
import { OHH, PHH, pokerNowEntries, pokerNowLog } from '../documents.js';

const SIDE_POT = fixture('side-pot-flop.txt');
const GG = readFileSync(join(SCORE_FIXTURES, '..', 'sites', 'ggpoker.txt'), 'utf8').split(/(?=Poker Hand)/)[0];

describe('dividing a file into hands', () => {
  test('hands and lines do not depend on how the text arrives', async () => {
    const text = dealt(150);
    const whole = await scoreText(text, text.length);
    const lines = text.split('\n');
    expect(whole.map(({ line }) => /#(\d+):/.exec(lines[line - 1])[1])).toEqual(
      Array.from({ length: 150 }, (_, at) => String(at + 1)),
    );
    for (const size of [7, 1000, 30_011]) expect(await scoreText(text, size)).toEqual(whole);
    for (const ending of ['\r\n', '\r', ' \n']) expect(await scoreText(text.replaceAll('\n', ending))).toEqual(whole);
  });

  test('colour codes and no-break spaces change nothing', async () => {
    const sites = join(SCORE_FIXTURES, '..', 'sites');
    const texts = readdirSync(sites).filter((name) => name.endsWith('.txt'));
    for (const text of [dealt(80), ...texts.map((name) => readFileSync(join(sites, name), 'utf8'))]) {
      const plain = await scoreText(text);
      expect(plain.some(({ status }) => status === 'scored')).toBe(true);
      expect(await scoreText(text.replace(/\w+/g, '\x1b[1;32m$&\x1b[0m'), 1001)).toEqual(plain);
      expect(await scoreText(text.replaceAll(' ', '\u00a0'), 1001)).toEqual(plain);
    }
  });

  test('sites can be mixed, and a header can start in a line that was cut off', async () => {
    const hands = await scoreText(SIDE_POT.slice(100) + GG + SIDE_POT.slice(0, 400) + SIDE_POT);
    expect(hands.map(({ site, reason }) => reason ?? site)).toEqual([
      'the start of the hand is cut off',
      'ggpoker',
      'the hand is cut off before its summary',
      'pokerstars',
    ]);
  });

  test('a hand that has lost its first line is reported, and the one before it is kept', async () => {
    const hands = await scoreText(SIDE_POT + SIDE_POT.slice(SIDE_POT.indexOf('Table')));
    expect(hands).toMatchObject([
      { status: 'scored' },
      { line: SIDE_POT.split('\n').length, reason: 'the start of the hand is cut off' },
    ]);
  });

  test('a hand or line past its limit costs no other hand', async () => {
    const padded = (padding) => SIDE_POT.replace('*** FLOP', `${padding}\n*** FLOP`);
    const hands = await scoreText(
      padded('x\n'.repeat(2 * MAX_HAND_LENGTH)) + padded('x'.repeat(MAX_LINE_LENGTH + 1)) + SIDE_POT,
    );
    expect(hands.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('hand is over'),
      expect.stringContaining('line is over'),
      undefined,
    ]);
  });
});

describe('text that is no hand', () => {
  const outcomes = async (text) => (await scoreText(text)).map(({ line, status }) => `${line} ${status}`);
  const length = SIDE_POT.split('\n').length - 1;
  const unknown = SIDE_POT.replace('PokerStars Hand #', 'Partie Nr. #');

  test('known noise is passed over, and anything else is reported with its line', async () => {
    expect(await outcomes(`\ufeff*** # 1 ***\n${SIDE_POT}\n-----\n`)).toEqual(['2 scored']);
    expect(await outcomes(`My hands\n${SIDE_POT}\nThat was\nunlucky.`)).toEqual([
      '1 skipped',
      '2 scored',
      `${length + 3} skipped`,
    ]);
  });

  test.each([SIDE_POT, PHH, `${OHH}\n`])('each hand under an unknown header is rejected (%#)', async (known) => {
    const next = known.split('\n').length;
    expect(await outcomes(known + unknown + unknown)).toEqual([
      '1 scored',
      `${next} rejected`,
      `${next + length} rejected`,
    ]);
  });

  test('more of them than a hand may be long cost no known hand, and each is counted', async () => {
    const count = Math.ceil((2.5 * MAX_HAND_LENGTH) / unknown.length);
    const statuses = (await scoreText(SIDE_POT + unknown.repeat(count) + SIDE_POT)).map(({ status }) => status);
    expect(statuses).toEqual(['scored', ...new Array(count).fill('rejected'), 'scored']);
  });

  test('another format is found after more empty lines than a chunk holds', async () => {
    const log = pokerNowLog(
      [...playSession({ hands: 1, players: 2, seed: 1, game: 'holdem' })].flatMap(pokerNowEntries),
    );
    const hands = await scoreText(log + '\n'.repeat(200_000) + PHH);
    expect(hands.map(({ site, reason }) => reason ?? site)).toEqual(['pokernow', 'phh']);
  });

  test('a file of hands in an unknown layout is rejected', async () => {
    expect(await scoreText(unknown)).toMatchObject([{ status: 'rejected', reason: expect.stringContaining('layout') }]);
  });

  test.each(['utf16le', 'latin1'])('so is one that is read in the wrong width: %s', async (as) => {
    const text = Buffer.from(SIDE_POT, as === 'latin1' ? 'utf16le' : 'latin1').toString(as);
    expect(await scoreText(text)).toMatchObject([
      { status: 'rejected', reason: expect.stringContaining('`encoding`') },
    ]);
  });

  test('bytes that do not fit the encoding cost their own hand, and are never a name', async () => {
    expect(await scoreText(SIDE_POT.replaceAll('Birch', `B${MISFIT}rch`) + SIDE_POT)).toMatchObject([
      { status: 'rejected', id: '11', reason: expect.stringContaining('`encoding`') },
      { status: 'scored' },
    ]);
  });

  test('a file without any hand is skipped, and the limit of the search is named', async () => {
    expect(await outcomes('Seat 1: he folds, she calls 5.\n')).toEqual(['1 skipped']);
    expect(await scoreText('prose\n'.repeat(MAX_HAND_LENGTH))).toMatchObject([
      { reason: expect.stringContaining('1,048,576') },
    ]);
  });

  test('a stored line opens whole, whatever it quotes, and is rejected wherever it is cut', async () => {
    const [hand] = await scoreText(SIDE_POT);
    const quoted = [
      SIDE_POT.split('\n')[0],
      OHH,
      '-- starting hand #1',
      '<game gamecode="1">',
      '瑓慲'.repeat(40),
      'a\u2028b',
    ];
    for (const file of quoted) expect(await scoreText(JSON.stringify({ ...hand, file }))).toEqual([{ ...hand, file }]);
    for (const end of [1, 5, 30, 300])
      for (const after of ['', `\n\n${JSON.stringify(hand)}`]) {
        const cut = JSON.stringify(hand).slice(0, end) + after;
        const rest = after ? ['1 scored'] : [];
        expect(await outcomes(cut)).toEqual(['1 rejected', ...rest]);
        expect(await outcomes(`\r\n${cut}`)).toEqual(['2 rejected', ...rest]);
      }
  });
});
