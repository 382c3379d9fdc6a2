import { describe, expect, it } from 'vitest';
import { runout } from '../helpers/cli.js';
import { runoutHere } from '../helpers/command.js';

const json = async (...args) => JSON.parse((await runoutHere([...args, '--format', 'json'])).stdout);

describe('runout equity', () => {
  it('is the default command', () => {
    expect(runout(['AhKh', 'QsQd'])).toMatchObject({
      status: 0,
      stderr: '',
      stdout: 'Player  Equity     Win    Tie\nAhKh    46.21%  46.02%  0.39%\nQsQd    53.79%  53.59%  0.39%\nExact\n',
    });
  });

  it('writes the documented JSON', async () => {
    const result = await json('equity', 'AhKh', 'QsQd');
    expect(Object.keys(result)).toEqual('game board dead method complete trials seed players warnings'.split(' '));
    expect(result.players[0]).toEqual({
      input: 'AhKh',
      combos: 1,
      liveCombos: 1,
      equity: expect.closeTo(0.4621445, 6),
      win: expect.closeTo(0.4601788, 6),
      tie: expect.closeTo(0.0039315, 6),
      stdError: 0,
    });
  });

  it('does not take a hand for a mistyped command', async () => {
    expect((await json('AcTh', 'QsQd')).method).toBe('exact');
  });

  it('keeps pot odds and the method in the CSV of a breakdown', async () => {
    const { stdout } = await runoutHere([
      'AhKh',
      'QsQd',
      '-b',
      '2h7h9c3s',
      '--by',
      'card',
      '--pot',
      '15',
      '--call',
      '5',
      '-f',
      'csv',
    ]);
    expect(stdout).toMatch(/pot-odds,.*,0\.25,.*,1\.818\d+,exact,true,*\n$/);
  });

  it('writes CSV', async () => {
    const lines = (await runoutHere(['AhKh', 'QQ,JJ', '-b', 'Ks9h4h2c2d', '-f', 'csv'])).stdout.split('\n');
    expect(lines.slice(1)).toEqual(['1,AhKh,1,1,1,0,0,exact,true,,', '2,"QQ,JJ",12,0,0,0,0,exact,true,,', '']);
  });

  it('joins a hand that the shell split, and keeps both parts of a repeated flag', async () => {
    const result = await json('Ah', 'Kh', 'QQ', '-d', '2c', '-d', '3c');
    expect(result).toMatchObject({ dead: ['2c', '3c'], players: [{ input: 'Ah Kh' }, { input: 'QQ' }] });
  });

  it('shows only a certainty as 0% or 100%', async () => {
    expect((await runoutHere(['AsKs', '2c2d:0.000001,JsTs', '-b', 'Qs9s8s'])).stdout).toMatch(/<0\.01%[\s\S]*>99\.99%/);
  });

  it.each([
    ['sampled', ['22+,AT+', 'QQ+', 'random', '--trials', '2e7']],
    [
      'sampled from the matrix to an error',
      ['22+,AT+', 'QQ+', 'random', '-b', 'Ks9h4h', '--method', 'monte-carlo', '--error', '0.007%'],
    ],
    ['exact', ['QQ+,AK', '22+,AT+:0.3', '-d', '2c7d', '--by', 'combo']],
  ])('gives the same bytes on 1, 2 and 5 threads: %s', (_, args) => {
    const outputs = ['1', '2', '5'].map((threads) => runout([...args, '-f', 'json', '-j', threads]).stdout);
    expect(JSON.parse(outputs[0]).complete).toBe(true);
    expect(outputs).toEqual(Array(3).fill(outputs[0]));
  });

  it.each([
    [['scroe', 'hands.txt'], 'did you mean score?'],
    [['evaluate', 'AhKh'], 'did you mean eval?'],
    [['AhKh', 'QsQd', '--bord', 'Ks9h4h'], 'Did you mean --board?'],
    [['AhKh', 'QsQd', '-b', '9d4\u04412s'], 'U+0441'],
    [['AhKh', 'QsQd', '--trials', 'many'], 'whole number'],
    [['AhKh', 'QsQd', '-b', '\x1b[2J'], '\\u001b'],
    [['JJ', 'JJ', 'JJ'], 'cannot be dealt together'],
  ])('refuses %j', async (args, words) => {
    const { status, stdout, stderr } = await runoutHere(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(words);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

describe('runout eval', () => {
  it('takes loose cards as one hand', async () => {
    expect(await json('eval', 'Ad', '4c', '2s', '5h', '3d', 'Kc', 'Qs')).toMatchObject({
      hands: [{ value: 5854 }],
      winners: [0],
    });
  });

  it('names everyone who shares the pot', async () => {
    expect((await json('eval', 'QcQd', 'Kh2c', 'KsJd', '-b', '9c9d9h9s4d')).winners).toEqual([1, 2]);
  });

  it('shows the low', async () => {
    const args = ['eval', 'As2s9dKd', 'QhQd2c6c', 'JhJdTcTh', '-b', '4c5h8dKsQs', '-g', 'omaha-hilo'];
    expect(await json(...args)).toMatchObject({ winners: [1], lowWinners: [0], hands: [{}, {}, { low: null }] });
    expect((await runoutHere(args)).stdout).toMatch(/8-5-4-2-A low +wins low/);
  });

  it('refuses a card that two hands hold on one board', async () => {
    expect(await runoutHere(['eval', 'AhKh', 'AhQd', '-b', '2c3c4c'])).toMatchObject({ status: 2, stdout: '' });
  });
});

it.each(['equity', 'page', 'eval', 'range', 'push', 'icm', 'batch', 'score', 'deal', 'replay', 'bench', 'completion'])(
  '%s has help with examples',
  async (command) => {
    expect(await runoutHere([command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples:\n +\S/),
    });
  },
);
