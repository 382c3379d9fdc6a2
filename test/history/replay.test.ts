import { describe, expect, test } from 'vitest';
import { replayHand, totalHistories } from '../../src/history/score-histories.js';
import { equity } from '../../src/index.js';
import { styleOf } from '../../src/report/render/terminal.js';
import { replayTable } from '../../src/report/replay.js';
import { runout } from '../helpers/cli.js';
import { fixture, zipOf } from '../helpers/histories.js';
import { phh, saved, session } from './totals/sessions.js';

const tableOf = async (text, options = {}) =>
  replayTable(await replayHand(saved(text), options), { style: styleOf(false), width: 80, all: false });

test('the library gives the JSON of the command', async () => {
  const path = saved(fixture('cut-off-and-repeated.txt'));
  expect(await replayHand(path, { hand: 11 })).toEqual(
    JSON.parse(runout(['replay', path, '--hand', '#11', '--json']).stdout),
  );
});

test('a row of a list leads to its hand, inside an archive too', async () => {
  const path = saved(zipOf({ 'a.txt': session(3).join(''), 'b/c.txt': session(3, { seed: 9 }).join('') }), 'hands.zip');
  const { list } = await totalHistories(path, { list: true });
  expect(list).toHaveLength(6);
  for (const { file, line, id, cards } of list) {
    for (const { players, ...hand } of [await replayHand(file, { line }), await replayHand(`${file}:${line}`)]) {
      expect([hand.id, players.find(({ hero }) => hero).cards]).toEqual([id, cards]);
    }
  }
  await expect(replayHand(`${path}/d.txt:1`)).rejects.toThrow('no hand starts in line 1');
  await expect(replayHand(`${path}/d.txt:1`, { line: 2 })).rejects.toThrow('give only one');
});

test('the hero is marked without colour', async () => {
  const marked = (await tableOf(fixture('side-pot-flop.txt'), { hero: 'Dale' })).match(/^>.*/gm);
  expect(marked.map((line) => line.replace(/ +/g, ' '))).toEqual([
    '> marks the hero: Dale (BTN)',
    '> Dale calls 1.50',
    '> Dale folds',
    '> Dale BTN 50.00 1.50 -1.50 -1.50',
  ]);
});

test('long names fit 80 columns, and no made hand is lost', async () => {
  const text = fixture('side-pot-flop.txt');
  const table = await tableOf(text.replace(/Alder|Birch|Cedar/g, (name) => `${name}_of_the_old_forest`));
  expect(Math.max(...table.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  const made = (await replayHand(saved(text))).players.flatMap(({ hand }) => hand ?? []);
  expect(made).toHaveLength(3);
  for (const hand of made) expect(table).toContain(hand);
});

test('eleven players replay, with equities once ten or fewer are left', async () => {
  const seats = Array.from({ length: 11 }, (_, at) => `p${at + 1}`);
  const calls = [...seats.slice(2), 'p1', 'p2'].map((seat) => `${seat} cc`);
  const folds = seats.slice(1).map((seat) => `${seat} f`);
  const text = phh(new Array(11).fill(99), [...calls, 'd db 2c3d7h', 'p1 cbr 9', ...folds].join(', '));
  const [, preflop, flop] = (await tableOf(text)).split('\n\n');
  expect([preflop, flop]).toEqual([
    expect.stringContaining('at most 10 players'),
    expect.stringContaining('Equity: A'),
  ]);
});

test('amounts under a cent keep their digits', async () => {
  const text = phh([1, 1, 1], 'p3 cbr 0.00005, p1 f, p2 f').replace('[1,2,0]', '[0.00001,0.00002,0]');
  expect(await tableOf(text)).toMatch(/raises to 0\.00005\n[\s\S]*\+0\.00003/);
});

describe('the command', () => {
  const replay = (name, ...flags) => runout(['replay', '-', ...flags], { input: fixture(name) });

  test('names what was paid beside the pot', () => {
    expect(replay('cash-out.txt').stdout.match(/.*beside the pot.*/g)).toEqual([
      'Alder was paid 48.29 beside the pot, for a cash-out or insurance.',
    ]);
    expect(replay('side-pot-flop.txt').stdout).not.toContain('beside the pot');
  });

  test('gives the pot and the equities street by street', async () => {
    const { streets } = JSON.parse(replay('cut-off-and-repeated.txt', '--hand', '11', '--format', 'json').stdout);
    expect(streets.map(({ street, pot, unknownHands }) => [street, pot, unknownHands])).toEqual([
      ['preflop', 0, 1],
      ['flop', 6, 0],
      ['turn', 61.5, 0],
      ['river', 61.5, 0],
    ]);
    expect(streets[1].actions.slice(-3)).toEqual([
      { name: 'Alder', action: 'raise', amount: 58.5, to: 58.5, allIn: true, pot: 96.5 },
      { name: 'Dale', action: 'fold', amount: 0, to: 0, allIn: false, pot: 96.5 },
      { name: 'Alder', action: 'uncalled', amount: 35, to: 23.5, allIn: false, pot: 61.5 },
    ]);
    for (const { boards, equities, unknownHands } of streets) {
      const { players } = await equity({
        players: ['8c8d', 'AhJh', 'KsQs'],
        random: unknownHands,
        board: boards[0]?.join(''),
        threads: 1,
      });
      expect(equities.map((share) => share.equity)).toEqual(
        players.slice(0, 3).map((player) => expect.closeTo(player.equity, 2)),
      );
    }
  });

  test('draws a table, and writes CSV', () => {
    expect(replay('side-pot-flop.txt').stdout).toContain('Equity: Birch 8c8d 70.3%, Cedar AhJh 27.9%, Alder KsQs 1.8%');
    expect(replay('side-pot-flop.txt', '--format', 'csv').stdout).toContain(
      '\nflop,Qh8h3c,Birch,bet,8.5,8.5,true,14.5,,\n',
    );
  });

  test.each([
    [[], 'choose one, such as with --hand 11'],
    [['--hand', '99'], 'no hand has the id "99"'],
    [['--hand', '13'], 'cannot replay -:38: the hand is cut off'],
    [['--hand', '11', '--hand', '12'], 'give it once'],
    [['--line', '2'], 'no hand starts in line 2'],
  ])('%j is refused', (flags, message) => {
    expect(replay('cut-off-and-repeated.txt', ...flags)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
