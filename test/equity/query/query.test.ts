import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equity } from '../../../src/browser.js';
import { bruteForce, optionsOf, spots } from '../../helpers/equity-oracle.js';
import { RULES } from '../../helpers/oracle.js';

const times = (count, range) => Array(count).fill(range);
const HEADS_UP = ['AhKh', 'QsQd'];

it.each([
  [{ players: ['Jh9h', 'AsKd'], board: 'Jh4c2s' }, 'DUPLICATE_CARD', 'Jh'],
  [{ players: ['AhKh', 'AhQd'] }, 'DUPLICATE_CARD', 'player 2'],
  [{ players: HEADS_UP, board: '2c3c4c', dead: '4c' }, 'DUPLICATE_CARD', '4c'],
  [{ players: HEADS_UP, board: '2c3d' }, 'BAD_BOARD', 'board'],
  [{ players: [] }, 'BAD_PLAYERS', '2 to 10'],
  [{ players: [51] }, 'BAD_PLAYERS', 'list'],
  [{ players: 'AhKh' }, 'BAD_OPTION', 'array'],
  [{ players: HEADS_UP, threads: '2' }, 'BAD_OPTION', 'not string'],
  [{ players: HEADS_UP, signal: new AbortController() }, 'BAD_OPTION', 'AbortSignal'],
  [{ players: HEADS_UP, game: 'shortdeck', tripsBeatStraight: 'false' }, 'BAD_OPTION', 'boolean'],
  [{ players: HEADS_UP, random: 9 }, 'BAD_PLAYERS', '11'],
  [{ players: ['88', 'AhKh'], board: '8c8d8s' }, 'EMPTY_RANGE', '88'],
  [{ players: ['AA', 'AhAd', 'AcKc'] }, 'IMPOSSIBLE_DEAL', 'AA'],
  [{ players: times(8, 'random'), game: 'omaha', holeCards: 6 }, 'IMPOSSIBLE_DEAL', '53 cards'],
  [{ players: ['AhKhQhJh', '2c3c4c5c6c'], game: 'omaha' }, 'BAD_HAND', '5 hole cards'],
  [{ players: HEADS_UP, holeCards: 4 }, 'BAD_OPTION', 'hole cards'],
  [{ players: HEADS_UP, trials: 0 }, 'BAD_OPTION', 'trials'],
  [{ players: HEADS_UP, trials: 10, method: 'exact' }, 'BAD_OPTION', 'monte-carlo'],
  [{ players: HEADS_UP, error: '0.1' }, 'BAD_OPTION', 'error'],
  [{ players: HEADS_UP, method: 'fast' }, 'BAD_OPTION', 'fast'],
  [{ players: HEADS_UP, threads: 1000 }, 'BAD_OPTION', '256'],
  [{ players: HEADS_UP, by: 'card' }, 'BAD_OPTION', 'board'],
  [{ players: HEADS_UP, by: 'suit' }, 'BAD_OPTION', 'suit'],
  [{ players: HEADS_UP, player: 3 }, 'BAD_OPTION', 'player'],
  [{ players: HEADS_UP, pot: 10 }, 'BAD_OPTION', 'call'],
  [{ players: ['KsKh'], random: 5, method: 'exact' }, 'TOO_LARGE', 'monte-carlo'],
  [undefined, 'BAD_OPTION', 'players'],
])('refuses %j', async (options, code, words) => {
  await expect(equity(options)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});

it('refuses an option that it does not know, with the nearest name', async () => {
  const refusal = { code: 'BAD_OPTION', option: 'bord', message: 'there is no option "bord"; did you mean "board"?' };
  await expect(equity({ players: HEADS_UP, bord: '2h7h9c' })).rejects.toMatchObject(refusal);
});

describe('ranges that compete for cards', () => {
  it.each([
    ['three pairs of jacks', times(3, 'JJ')],
    ['five aces', times(5, 'Ax')],
    ['five aces among wide ranges', [...times(5, 'Ax'), ...times(5, '22+,K2+,Q2s+')]],
    ['nine aces and kings', times(9, 'Ax,Kx')],
    ['nine hands from sixteen cards', times(9, 'JJ+,AJ+,KJ+,QJ')],
    ['two holders of one card', ['AhXh', ...times(6, '22+,T8s+,98'), 'AhXd']],
  ])('are refused: %s', async (_, players) => {
    await expect(equity({ players })).rejects.toMatchObject({ code: 'IMPOSSIBLE_DEAL' });
  });

  it('are refused when dead cards leave odd ones over', async () => {
    const options = { players: times(10, '66+'), dead: 'AhKhQhJhTh9h8h7h6h' };
    await expect(equity(options)).rejects.toMatchObject({ code: 'IMPOSSIBLE_DEAL' });
  });

  it.each([
    ['four aces', [...times(4, 'Ax'), ...times(4, 'TT+,AK,KQ,QJ')]],
    ['eight aces and kings', [...times(8, 'Ax,Kx'), 'QQ+,AK', 'JJ+,AK']],
  ])('are dealt when they just fit: %s', async (_, players) => {
    const result = await equity({ players, trials: 2000 });
    expect(result.players.reduce((sum, player) => sum + player.equity, 0)).toBeCloseTo(1, 12);
  });

  it('are refused exactly when brute force finds no deal', async () => {
    let refused = 0;
    await fc.assert(
      fc.asyncProperty(spots(RULES.holdem, { mostPlayers: 5, mostHands: 3 }), async (given) => {
        const listed = given.ranges.filter((range) => range !== 'random');
        const spot = { ...given, ranges: listed.map((_, player) => listed[player >> 1]) };
        fc.pre(listed.length > 1);
        const failure = await equity(optionsOf(spot)).then(
          () => undefined,
          (error) => error.code,
        );
        expect(failure === undefined).toBe(bruteForce(spot) !== undefined);
        if (failure) refused++;
      }),
      { numRuns: 60, endOnFailure: true },
    );
    expect(refused).toBeGreaterThan(5);
  });
});

describe('breakdowns', () => {
  const sum = (rows, part) => rows.reduce((total, row) => total + part(row), 0);

  it('add up to the total, exact or sampled', async () => {
    await fc.assert(
      fc.asyncProperty(spots(RULES.holdem), fc.constantFrom(undefined, 3000), async (spot, trials) => {
        const by = ['hand', 'combo', 'category', ...(spot.board.length % 5 ? ['card'] : [])];
        const { players, breakdown } = await equity({ ...optionsOf(spot), by, trials, player: 2 });
        for (const rows of [breakdown.hands, breakdown.combos, breakdown.categories, breakdown.cards].filter(Boolean)) {
          expect(sum(rows, (row) => row.probability)).toBeCloseTo(1, 10);
          expect(sum(rows, (row) => row.probability * row.equity)).toBeCloseTo(players[1].equity, 10);
        }
        expect(sum(breakdown.categories, (row) => row.now)).toBeCloseTo(1, 10);
      }),
      { endOnFailure: true },
    );
  });

  it('list the outs of a hand that is behind', async () => {
    const options = { players: ['AhQh', 'KdKc'], board: 'Ks9h4h2c', by: 'card' };
    expect((await equity(options)).breakdown.outs).toEqual(['Jh', 'Th', '8h', '7h', '6h', '5h', '3h']);
    expect((await equity({ ...options, player: 2 })).breakdown.outs).toEqual([]);
  });

  it('count the cards that win either half as outs in hi-lo', async () => {
    const { breakdown } = await equity({
      players: ['As2s9dKd', 'QhQd7c7d'],
      board: '4c5hQs',
      game: 'omaha-hilo',
      by: 'card',
    });
    expect([...new Set(breakdown.outs.map((card) => card[0]))]).toEqual(['8', '7', '6', '3']);
  });

  it('count what a range holds now', async () => {
    const { breakdown } = await equity({
      players: ['AhQh,KdKc:0.5,JsTs:0.5', '3c3d'],
      board: 'Ks9h4h',
      by: 'category',
    });
    const now = Object.fromEntries(breakdown.categories.map((row) => [row.category, row.now]));
    expect(now).toMatchObject({ 'high-card': 0.75, 'three-of-a-kind': 0.25, flush: 0 });
    expect(breakdown.draws).toContainEqual({ draw: 'flush-draw', probability: 0.5, probabilityStdError: 0 });
  });

  it('price a call', async () => {
    const { potOdds } = await equity({ players: ['AhQh', 'KdKc'], board: 'Ks9h4h2c', pot: 90, call: 10 });
    expect(potOdds).toMatchObject({ equityNeeded: 0.1, callValue: expect.closeTo((7 / 44) * 100 - 10, 12) });
  });
});

it('sizes a random Omaha hand like the known ones', async () => {
  const { players } = await equity({ players: ['AhKhQdJd9s'], game: 'omaha', trials: 1000 });
  expect(players[1]).toMatchObject({ input: 'random', combos: 2_598_960 });
});
