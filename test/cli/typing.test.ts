import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseSpot } from '../../src/equity/query/spot.js';
import { parseCards } from '../../src/index.js';
import { STACKS } from '../../src/money/amounts.js';
import { readAmount, readCount, readDecimal, readFraction } from '../../src/support/options.js';
import { runout, scratchFolder } from '../helpers/cli.js';
import { runoutHere } from '../helpers/command.js';

/** Splits as a shell would. */
const wordsOf = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
const typed = async (line, flags = {}) => parseSpot(wordsOf(line), flags);
const json = async (line) => JSON.parse((await runoutHere([...wordsOf(line), '--json'])).stdout);

describe('the arguments of equity', () => {
  test.each([
    ['77+, A9s+, AJo+ QQ', ['77+, A9s+, AJo+', 'QQ']],
    ['77+ ,A9s+ , AJo+ QQ', ['77+ ,A9s+ , AJo+', 'QQ']],
    ['AhKh, QsQd', ['AhKh,', 'QsQd']],
    ['AK, QQ, JJ', ['AK,', 'QQ,', 'JJ']],
    ['AK , QQ', ['AK', 'QQ']],
    ['JJ AK (50%)', ['JJ', 'AK (50%)']],
    ['JT98ds QQ ds', ['JT98ds', 'QQ ds']],
    ['AhKh flush draw', ['AhKh', 'flush draw']],
    ['Ah Kh, QQ JJ', ['Ah Kh,', 'QQ', 'JJ']],
    ['77+, AK vs QQ, JJ', ['77+, AK', 'QQ, JJ']],
    ['AK, v QQ VS. JJ', ['AK,', 'QQ', 'JJ']],
    ["'22+ A2s+ vs QQ'", ['22+ A2s+', 'QQ']],
    ['Ah Kh vs Qs Qd', ['Ah Kh', 'Qs Qd']],
    ['Ah ?? QQ', ['Ah ??', 'QQ']],
    ['AK top 10%', ['AK', 'top 10%']],
    ['AK 10 %', ['AK', '10 %']],
    ['any two cards AK', ['any two cards', 'AK']],
    ['AK any 22', ['AK', 'any', '22']],
    ['AK 15% & top-pair', ['AK', '15% & top-pair']],
    ["'AhKh QsQd' JJ", ['AhKh QsQd', 'JJ']],
    ["'[Ah Kh] [Qs Qd]' JJ", ['[Ah Kh] [Qs Qd]', 'JJ']],
    ['JJ vs QQ+ AK', ['JJ', 'QQ+ AK']],
    ['22+ A2s+ top 5% v JJ TT, 99', ['22+ A2s+ top 5%', 'JJ TT, 99']],
    ['AhKh vs QsQd 7c6c', ['AhKh', 'QsQd', '7c6c']],
    ["'AhKh vs QsQd 7c6c'", ['AhKh', 'QsQd', '7c6c']],
    ['AKhh vs QJsd 76cc', ['AKhh', 'QJsd', '76cc']],
    ['AK vs random any', ['AK', 'random', 'any']],
    ["'AK vs (QQ JJ):0.5 AQ'", ['AK', '(QQ JJ):0.5 AQ']],
    ['Ah Kh, Qs Qd', ['Ah Kh,', 'Qs Qd']],
    ['AhKh,QsQd JJ', ['AhKh,QsQd', 'JJ']],
  ])("%s are the Hold'em players %j", async (line, players) => {
    expect(await typed(line)).toMatchObject({ players, game: 'holdem', board: undefined });
  });

  test('count the random opponents, unless the commas list whole hands', async () => {
    expect((await typed('77+, AK', { random: 1 })).players).toEqual(['77+, AK']);
    expect((await typed('AhKh, QsQd', { random: 1 })).players).toHaveLength(2);
  });

  test.each(['AK vs QQ on Qh 7h 2c', "'AK v QQ on Qh 7h 2c'", "AK on Qh 7h 2c 'vs QQ'"])(
    '%s has a board',
    async (line) => {
      expect(await typed(line)).toMatchObject({ players: ['AK', 'QQ'], board: 'Qh 7h 2c' });
    },
  );

  test.each([
    'AhKhQd9c JsTs8d7d',
    'A♥K♥10♦9♣2♠ random',
    'random AhKhQd9c',
    'AhKhQd9c,AsAcKsKc:0.5 Js Ts 8d 7d',
    'AhKhQd9c,AsAcKsKc random 2c3c4d5d',
    'AhKhQd9c AA',
    'AKQJhhss vs random',
    'AAxx AhKhQd9c',
    'AA:xxyy AhKhQd9c',
  ])('%s mean Omaha', async (line) => {
    expect((await typed(line)).game).toBe('omaha');
  });

  test.each([
    ['AhKh QsQd Qh7h2c', '`board` Qh7h2c'],
    ['AK Qh 7h 2c QQ', '`board` Qh7h2c'],
    ['AhKh QsQd Qh7h2c5d', '`board` Qh7h2c5d'],
    ['AhKhQd9c JsTs8d7d Qh7h2c', '`board` Qh7h2c'],
    ['AhKhQd9c JsTs8d7d Qh7h2c3c4c', '`board` Qh7h2c3c4c'],
    ['JJ+ AQs Td8d3c2s', '`board` Td8d3c2s'],
    ['Td8d3c2s5h JJ+ AQs', '`game` omaha'],
    ['JJ Td8d3c2s', '`board`'],
    ['AK QQ K72r', '`board` K72r'],
    ['AhKh,QsQd', 'AhKh vs QsQd, or add `random` 1'],
    ["'AhKh QsQd 7c6c' on Qh7h2c", '`random`'],
    ['JJ vs QQ+ AhKh', '"QQ+,AhKh" for one range, or "QQ+ vs AhKh"'],
    ['AK vs QQ QQ', 'one player or several'],
    ['Ah Kh Qs Qd', "each hand's cards together"],
    ['AK vs', 'nothing stands after "vs"'],
    ['AK vs on Qh7h2c', 'nothing stands before "on"'],
  ])('%s are refused', async (line, words) => {
    await expect(typed(line)).rejects.toThrow(words);
  });

  test('cannot give two boards', async () => {
    await expect(typed('AK QQ on Qh7h2c', { board: '2d3d4d' })).rejects.toThrow('two boards');
  });

  test('leave the name of a file whole', async () => {
    const file = join(scratchFolder(), 'button vs blind on top,');
    writeFileSync(file, 'QQ+');
    const combosOf = async (line) => (await json(`${line} -b 2c3c4d5d9s`)).players.map(({ combos }) => combos);
    expect(await combosOf(`'@${file}' AK JJ`)).toEqual([18, 16, 6]);
    expect(await combosOf(`JJ vs '@${file}' AK`)).toEqual([6, 34]);
  });
});

test('loose cards join a board of one card, in any command', async () => {
  expect(await json('-b Qh 7h 2c AhKh QsQd')).toMatchObject({
    board: ['Qh', '7h', '2c'],
    players: { length: 2 },
    warnings: [],
  });
  expect((await json('eval Ah Kh --board=Qh 7h 2h')).hands).toMatchObject([{ category: 'flush' }]);
  expect((await json('range QQ -bQh 7h 2c')).combos).toBe(3);
});

test.each([
  ['AsJs 8d8c -b 8s5s2h --dead Kh 7s 4d', 'AsJs 8d8c -b 8s5s2h -d Kh7s4d'],
  ['AK QQ on Qh7h2c -d 2s 3s', 'AK QQ -b Qh7h2c -d 2s -d 3s'],
  ['AK -b Qh7h2c QQ', 'AK QQ -b Qh7h2c --seed 1 --seed 1'],
  ['-d Kh7s AhKd vs QsQd on 2c3d9h', 'AhKd QsQd -d Kh7s -b 2c3d9h'],
  ['icm --payouts 65,35 50 30', 'icm 50,30 --payouts 65,35'],
  ['eval Ah Kh, Qs Qd -b 2h3h9d', "eval 'Ah Kh,' 'Qs Qd' -b 2h3h9d"],
  ['AK vs QQ on K-7-2 rainbow', 'AK QQ -b K72r'],
  ['AhKh -g holdem QsQd --random 0', 'AhKh QsQd'],
  ['AhKh -b Qh7h2c vs QsQd', 'AhKh QsQd -b Qh7h2c'],
  ['eval AhKhQd9c JsTs8d7d on 2h3h9d', 'eval AhKhQd9c JsTs8d7d -b 2h3h9d -g omaha'],
])('%s is %s', async (line, same) => {
  expect(await json(line)).toEqual(await json(same));
});

test('a comma joins the next word to the list of a flag', async () => {
  expect(await json('range 15% -b Ks9h4h --keep top-pair+, draw')).toEqual(
    await json("range 15% -b Ks9h4h --keep 'top-pair+, draw'"),
  );
  expect((await json('AK QQ --names Me, You')).players.map(({ name }) => name)).toEqual(['Me', 'You']);
});

test.each([
  ['range 15% -b Ks9h4h --keep top-pair+ draw', '--keep top-pair+,draw'],
  ['range -b Ks9h4h --keep set overpair 99+', '--keep set,overpair'],
  ['AsJs 8d8c -b 8s5s2h Ks 3d', '"Ks" may be part of --board'],
  ['AK QQ --stacks 10,20,30 --payouts 50 30 20', 'write --payouts 50,30,20;'],
  ['AsJs 8d8c -b 8s5s2h Ks3d', '--board 8s5s2hKs3d'],
  ['eval AsJs -b 8s5s2h Ks 3d', 'part of --board'],
  ['-d 2c Ah Kh QQ', 'part of --dead'],
  ['--dead Kh7s 4d3c AK QQ', '--dead Kh7s4d3c'],
  ['--dead Kh7s 4d3c -b 2c3d9h AK QQ', '--dead Kh7s4d3c'],
  ['range -d Kh7s 4d3c QQ+', '--dead Kh7s4d3c'],
  ['AsJsTs9s 8d8c7d6d -b 2c3d9h4h Ks4d7c5h', '--board 2c3d9h4h --board Ks4d7c5h'],
  ['AK 22+ -b 2c3c9h --pot 9 --bet 3 --keep flush draw', '--keep flush-draw'],
  ['icm --payouts 50 30 20 5000 3000 2000', '--payouts 50,30'],
  ['icm --payouts 50,30 20 5000,3000,2000', '--payouts 50,30,20'],
  ['push 10 --spot BB vs SB', '--spot "BB vs SB"'],
  ['range AAxx Ks9h4h -g plo', '--board Ks9h4h'],
  ['AK QQ -b K72ss', 'lacks suits'],
  ['AK QQ --pot 10bb --call 5bb', 'one unit'],
  ['AA KK --names Me JJ', '--names Me,JJ'],
  ['AAxx KKxx -g plo 5', 'part of --game'],
  ['JJ AQs --names --json', '--names lacks its <names>'],
  ['score x --hero -j 2', '--hero lacks'],
  ['AK QQ --trials 10 --trials 20', '--trials is given twice'],
  ['AK QQ -f csv --json', '--format is given twice'],
  ['replay x --hand 1 --hand 2', '--hand is given twice'],
  ['score x --from 2025 --from 2026', '--from is given twice'],
  ['deal -n 1 -n 2', '--hands is given twice'],
  ['AK QQ --pot 40 --call 90', 'give --pot 130'],
  ['--json eval AsKsQsJsTs', 'a command comes first'],
  ['eval AhKh,QsQd -b 2h3h9d', 'one hand or several'],
  ['AhKh;QsQd', '--random'],
  ['AK vs QQ Qh7h2c', '--board Qh7h2c'],
  ['scor x', 'did you mean score'],
])('%s is refused', async (line, words) => {
  expect(await runoutHere(wordsOf(line))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('the library reads the lists of cards that it returns', async () => {
  expect(parseCards((await json('AK QQ -b 2c2dAs')).board)).toEqual([0, 1, 51]);
});

test('a game can go by its nickname', async () => {
  expect((await json('random random -g PLO5 -b Kh7d2c3s4s --trials 1,000')).players[0].combos).toBe(1_533_939);
  expect((await runoutHere(['range', 'AA', '-g', 'plo5', '--hole-cards', '4'])).stderr).toContain(
    'plo5 has 5 hole cards',
  );
  expect(await runoutHere(['deal', '-g', 'plo5'])).toMatchObject({ status: 2, stdout: '' });
});

test('names label the table and the CSV, where a range of several lines takes one', async () => {
  const args = ['AhKh', 'QQ+,\r\n\tAK', '-b', 'Ks9h4h2c2d', '--names', '我,=Button\x1b', '--pot', '3', '--call', '1'];
  expect((await runoutHere(args)).stdout).toMatch(
    /\nPlayer {9}Holds .*\n我 {13}AhKh +1 .*\n=Button\\u001b {2}QQ\+, AK +16 [\s\S]*chips to 我/,
  );
  expect((await runoutHere([...args, '-f', 'csv'])).stdout).toMatch(
    /,name,.*\n.*,我,.*\n2,"QQ\+, AK",.*,'=Button\\u001b,/,
  );
});

describe('a number in an option', () => {
  test('can have a decimal comma, or commas between thousands', () => {
    expect(['2,5', '0,001', '1500,25', '1,500.25', '1,000,000'].map(readDecimal)).toEqual([
      2.5, 0.001, 1500.25, 1500.25, 1e6,
    ]);
    expect([readFraction('0,5%'), readCount('10,000'), readCount('1e6')]).toEqual([0.005, 10_000, 1e6]);
  });

  test('can have points or spaces between thousands, where they can be nothing else', () => {
    expect(['1.000.000', '2\u00a0000', "12'500", '1.125'].map(readAmount)).toEqual([1e6, 2000, 12_500, 1.125]);
    for (const read of [readAmount, readCount]) expect(() => read('2.000')).toThrow('write 2 or 2000');
  });

  test('that is an amount can have a sign of money, and k or m', () => {
    expect(['$150', '150 €', '1.1k', '£2M', '$1,500', '0,5k'].map(readAmount)).toEqual([
      150, 150, 1100, 2e6, 1500, 500,
    ]);
    for (const text of ['1,500€', '1,500k', '$', 'k', '5kk']) expect(() => readAmount(text)).toThrow('give a number');
  });

  test('is refused with the cause where it could be either, or is too large', () => {
    for (const text of ['1,500', '1.000,5']) expect(() => readDecimal(text)).toThrow('decimal comma');
    expect(() => readCount('1,5')).toThrow('decimal comma');
    expect(() => readCount('1e20')).toThrow('9007199254740991');
  });
});

describe('a list of amounts', () => {
  test.each([
    ['12,500,8,250,3,100', 'write 12500'],
    ['12 500, 8 250', 'write 12500'],
    ['12\u00a0500\n900', 'write 12500'],
    ['12,5; 7,5; 30', 'write 12.5'],
    ['1 5000\n2 3000\n', 'numbered'],
    ['1. 50\r\n2. 30', 'numbered'],
  ])('%j could be other amounts, and is refused', (text, words) => {
    expect(() => STACKS.read(text)).toThrow(words);
  });

  test.each([
    ['20,100,35,100', [20, 100, 35, 100]],
    ['12,500', [12, 500]],
    ['12, 500, 8, 250', [12, 500, 8, 250]],
    ['500 300 200\n', [500, 300, 200]],
    ['1\n2\n3', [1, 2, 3]],
  ])('%j is read', (text, amounts) => {
    expect(STACKS.read(text)).toEqual(amounts);
  });
});

test('the choices of a flag are taken in any letter case', async () => {
  expect(JSON.parse((await runoutHere(['range', 'AK:0.5', '--as', 'GTO+', '-f', 'JSON'])).stdout).text).toBe(
    '[50]AKs,AKo[/50]',
  );
});

test.each(['15% on Qh 7h 2c', "'15% on Qh7h2c'"])('range %s has a board', async (line) => {
  expect(await json(`range ${line}`)).toEqual(await json('range 15% -b Qh7h2c'));
});

describe('a flop by its ranks', () => {
  test.each([
    ['AK vs QQ on K72r', 'Kc7s2h'],
    ['15% 40% -b t86M', 'Tc8c6c'],
    ["'20% & (flush-draw, set)' KK:0.5,AQs on 1094m", 'Td9d4d'],
    ['AAKK QQJT -g plo on 772r', '7c7d2s'],
  ])('%s stands for every such flop', async (line, cards) => {
    const { players } = await json(line);
    const [suited] = (await json(line.replace(/\S+$/, cards))).players;
    expect(players[0].equity).toBeCloseTo(suited.equity, 12);
  });

  test('is a board for a range too', async () => {
    expect((await json('range flush on K72m')).combos).toBe(45);
  });

  test.each(['AhKh QQ', 'AK QQ -d 2c', 'AQs,JhTh:0.5 QQ', 'AKs!AsKs QQ', 'AA hh -g plo', 'range AK --keep AhXx'])(
    'is refused beside %s',
    async (line) => {
      const stderr = expect.stringContaining('names a suit');
      expect(await runoutHere([...wordsOf(line), '-b', 'K72r'])).toMatchObject({ status: 2, stderr });
    },
  );
});

test('a file may be named with the ~ and the wildcards that Windows shells leave', () => {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries({ 'open.txt': 'QQ+', 'call.txt': 'AK', 'a.csv': 'players\nAK QQ' })) {
    writeFileSync(join(cwd, name), text);
  }
  const run = (...args) => runout(args, { cwd, env: { ...process.env, HOME: cwd, USERPROFILE: cwd } });
  expect(run('@~/open.txt', '@c*.txt', '-b', 'Ks9h4h2c2d', '--report', '~/spot.html').stdout).toMatch(
    /^@~\/open\.txt +15 .*\n@c\*\.txt +12 /m,
  );
  expect(readFileSync(join(cwd, 'spot.html'), 'utf8')).toContain('@~/open.txt');
  expect(run('batch', '*.csv').stdout).toContain('43.94%');
  expect(run('range', '@*.txt').stderr).toContain('matches several files');
});
