import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { equity, replayHand } from '../../src/index.js';
import { runout, scratchFolder } from '../helpers/cli.js';
import { byName, scoreText } from '../helpers/histories.js';

const run = (line: string, options = {}) => runout(line.split(' '), options);

/** Each row by the titles of its columns. No cell may hold a comma. */
function csvRows(text: string) {
  const [titles, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [titles[at], cell])));
}

test('sampled prizes have the same bytes on any number of threads', () => {
  const line = 'AJ,99 15% 30% -b Ks9h4h2c --stacks 30,60,10 --payouts 65,35 --trials 4e6 --json -j';
  const [one, two] = [run(`${line} 1`), run(`${line} 2`)];
  expect(JSON.parse(one.stdout).players[0].prizeStdError).toBeGreaterThan(0);
  expect(two.stdout).toBe(one.stdout);
});

test('CSV has the figures, from the command and from a batch', () => {
  const options = { players: ['AhKh', 'QsQd'], boards: ['Qh7h2c3s', 'Kd8s5s4c'], stacks: [10, 20, 5], payouts: [7, 3] };
  const { players, decision } = JSON.parse(run('batch - -f jsonl', { input: JSON.stringify(options) }).stdout);
  const [{ chips, prize, boards }, gain] = [players[0], String(decision.gain)];
  const [row] = csvRows(run('AhKh QsQd -b Qh7h2c3s -b Kd8s5s4c --stacks 10,20,5 --payouts 7,3 -f csv').stdout);
  expect(row).toMatchObject({ chips: `${chips}`, prize: `${prize}`, board2: `${boards[1]}`, action: 'call', gain });
  const batch = run('batch - -f csv', { input: JSON.stringify(options) });
  expect(csvRows(batch.stdout)).toMatchObject([
    { board: 'Qh7h2c3s Kd8s5s4c', chips1: `${chips}`, prize1: `${prize}`, gain },
  ]);
  expect(batch.stderr).toBe('');
});

test('the report shows the decision, and colours the hands by the price', () => {
  const page = join(scratchFolder(), 'page.html');
  runout([...'22+,AK AQ -b Ks9h4h2c --stacks 30,50 --posted 6 --report'.split(' '), page]);
  expect(readFileSync(page, 'utf8')).toMatch(/<h2>Decision<\/h2>.*Call with every hand.*The price is 40\.00%/s);
});

test('a name that heads a column of the pots is escaped', () => {
  expect(run('AhKh QsQd 7c7d -b 2c3c4d --stacks 5,9,9 --names \x1b').stdout).toMatch(/^Pot +Chips +\\u001b /m);
});

test('a sample that cannot tell says so', () => {
  expect(run('AhKh AsKs --pot 10 --call 10 --trials 2000').stdout).toContain('Too close for this sample to tell.');
});

test('icm reads lists from files as they are saved, and refuses a comma that may mark thousands', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'stacks.txt'), '\ufeff5k\r\n\r\n3000;2000,\r\n');
  writeFileSync(join(cwd, 'prizes.txt'), '$50, $30, $20');
  expect(run('icm @stacks.txt --payouts @prizes.txt', { cwd }).stdout).toBe(
    run('icm 5000,3000,2000 --payouts 50%,30%,20%').stdout,
  );
  for (const args of [
    ['icm', '12,500', '8,200', '--payouts', '1'],
    ['AK', 'QQ', '--stacks', '12,500, 8,200'],
  ]) {
    expect(runout(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('write 12500') });
  }
});

const BOMB_POT = `PokerStars Hand #7: Hold'em No Limit ($1/$2 USD) - 2026/03/14 19:10:05 ET
Table 'Elm' 6-max Seat #3 is the button
Seat 1: Ann ($20 in chips)
Seat 2: Bob ($50 in chips)
Seat 3: Cy ($80 in chips)
Ann: posts the ante $4
Bob: posts the ante $4
Cy: posts the ante $4
*** HOLE CARDS ***
*** FIRST FLOP *** [2c 7d Js]
*** SECOND FLOP *** [Kh 5d 5s]
Ann: bets $16 and is all-in
Bob: raises $30 to $46 and is all-in
Cy: calls $46
*** FIRST TURN *** [2c 7d Js] [3h]
*** SECOND TURN *** [Kh 5d 5s] [4c]
*** FIRST RIVER *** [2c 7d Js 3h] [9h]
*** SECOND RIVER *** [Kh 5d 5s 4c] [8c]
*** FIRST SHOW DOWN ***
Ann: shows [Jd Td]
Bob: shows [Ah As]
Cy: shows [Kc Kd]
Bob collected $60 from pot
*** SECOND SHOW DOWN ***
Cy collected $60 from pot
*** SUMMARY ***
Total pot $120 | Rake $0
`;

test('a history with two boards and a side pot has the all-in EV and the equities of the same query', async () => {
  const boards = ['2c7dJs', 'Kh5d5s'];
  const { players } = await equity({ players: ['JdTd', 'AhAs', 'KcKd'], boards, stacks: [16, 46, 76], deadMoney: 12 });
  const [hand] = await scoreText(BOMB_POT);
  expect(Object.values(byName(hand, 'evNet'))).toEqual(
    players.map(({ chips, stack }) => expect.closeTo(chips - stack - 4, 2)),
  );

  const path = join(scratchFolder(), 'hand.txt');
  const onFlop = async (text) => {
    writeFileSync(path, text);
    return (await replayHand(path)).streets[1].equities.map((known) => known.equity);
  };
  expect(await onFlop(BOMB_POT)).toEqual(players.map((player) => expect.closeTo(player.equity, 9)));
  const unknown = await equity({ players: ['AhAs', 'KcKd', 'any'], boards, trials: 300_000 });
  expect(await onFlop(BOMB_POT.replace('Ann: shows [Jd Td]', 'Ann: mucks hand'))).toEqual(
    unknown.players.slice(0, 2).map((player) => expect.closeTo(player.equity, 2)),
  );
});

test('two boards in one -b get their remedy', () => {
  expect(run('AA KK -b Qh9s5h,Kc8d7d').stderr).toContain('give -b twice: -b Qh9s5h -b Kc8d7d');
});

test.each([
  ['10,20 --posted 10', 'All in already. The hand'],
  ['20,10 --posted 10', 'Nothing to call. The hand'],
  ['20,10 --posted 9', 'Call with every hand. Calling'],
])('with the stacks %s the verdict is "%s"', (stacks, verdict) => {
  expect(run(`AA KK --stacks ${stacks}`).stdout).toContain(`${verdict} is worth`);
});
