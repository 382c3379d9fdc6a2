import { describe, expect, it } from 'vitest';
import { equity, equitySync } from '../../src/browser.js';
import { sampledBreakdowns } from '../engines/sampler/route.js';

const near = (value) => expect.closeTo(value, 11);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const named = (rows, key) => Object.fromEntries(rows.map((row) => [row[key], row]));

function expectAddsUp({ players, breakdown }) {
  const { made, flops, combos, categories, textures = [] } = breakdown;
  const families = [...new Set(textures.map((row) => row.family))].map((family) =>
    textures.filter((row) => row.family === family),
  );
  const breakdowns = [made, flops, combos, categories, ...families].filter(Boolean);
  expect(breakdowns.length).toBeGreaterThan(0);
  for (const rows of breakdowns) {
    expect(sum(rows.map((row) => row.probability))).toEqual(near(1));
    expect(sum(rows.map((row) => row.probability * row.equity))).toEqual(near(players[breakdown.player - 1].equity));
  }
}

describe('by flop', () => {
  const players = ['random', 'random'];

  it('has 1,755 flops for whole classes, each worth what a query of its own finds', () => {
    const ranges = ['77,AKs:0.5', 'QQ+'];
    const result = equitySync({ players: ranges, by: ['flop', 'made'] });
    expect([result.method, result.breakdown.flops.length]).toEqual(['exact', 1755]);
    expectAddsUp(result);
    for (const row of result.breakdown.flops.filter((_, place) => place % 97 === 5)) {
      expect(row.equity).toEqual(near(equitySync({ players: ranges, board: row.flop }).players[0].equity));
    }
  });

  it('gives each texture its share of the flops', () => {
    const { textures } = equitySync({ players, game: 'shortdeck', by: 'flop' }).breakdown;
    // Of 7,140 flops. The six straights hold 10 sets of three ranks each, less 4 for each of five neighbouring two.
    const flops = {
      rainbow: 4 * 9 ** 3,
      monotone: 4 * 84,
      paired: 9 * 6 * 32,
      trips: 36,
      connected: 40 * 64,
      '6-high': 4,
    };
    for (const [texture, count] of Object.entries(flops)) {
      expect(named(textures, 'texture')[texture]).toMatchObject({ probability: near(count / 7140), equity: near(0.5) });
    }
    expect(textures.at(-1).texture).toBe('6-high');
  });

  it('joins only the flops that the query treats alike', () => {
    const rowsOf = (hands) => equitySync({ players: hands, game: 'shortdeck', by: 'flop' }).breakdown.flops.length;
    // Of 4,960 flops, swapping spades and diamonds keeps those of 16 other cards, or of one of them and such a pair.
    expect(rowsOf(['AhKh', 'QsQd'])).toBe((4960 + 560 + 16 * 8) / 2);
    expect(rowsOf(['AhKh', 'QsJd'])).toBe(4960);
    // Only both swaps at once keep this range. They keep no flop, and 136 flops leave a player no hand.
    expect(rowsOf(['AhKc,AsKd', 'QQ'])).toBe((7140 - 136) / 2);
  });

  it('joins the flops of a range with too many hands to list', () => {
    const { breakdown } = equitySync({ players: ['AA', 'random'], game: 'plo6', by: 'flop', trials: 60_000 });
    expect(breakdown.flops.length).toBeLessThanOrEqual(1755);
    expect(breakdown.flops.length).toBeGreaterThan(1700);
  });

  it('lists the flops that a sample missed, and claims nothing of them', () => {
    const result = equitySync({ players, by: 'flop', trials: 100 });
    const missed = result.breakdown.flops.filter((row) => row.probability === 0);
    expect([result.breakdown.flops.length, result.warnings]).toEqual([1755, []]);
    expect(missed.length).toBeGreaterThan(755);
    for (const row of missed) expect(row).toMatchObject({ equity: result.players[0].equity, stdError: 0.5 });
  });

  it('can be cancelled', async () => {
    const control = new AbortController();
    const options = { players, by: 'flop', method: 'exact', threads: 1, signal: control.signal };
    await expect(equity({ ...options, onProgress: () => control.abort() })).rejects.toMatchObject({ code: 'ABORTED' });
  });

  it('is refused with a board', () => {
    expect(() => equitySync({ players, board: 'Ks9h4h', by: 'flop' })).toThrow(/leave out the board/);
  });
});

describe('by made hand', () => {
  it('counts the combos of each, in the order of the game', () => {
    const options = { players: ['AK,99,AhQh', 'TT'], board: 'Ks9h6h', game: 'shortdeck', tripsBeatStraight: true };
    const { made } = equitySync({ ...options, by: 'made' }).breakdown;
    const held = made.filter((row) => row.combos > 0).map((row) => `${row.made} ${row.combos}`);
    expect(held).toEqual(['ace-high 1', 'top-pair 12', 'set 3']);
    expect(
      made
        .slice(-7)
        .map((row) => row.made)
        .join(' '),
    ).toBe('straight trips set full-house flush quads straight-flush');
  });

  it('takes a random Omaha hand, and refuses more hands than it can sort', () => {
    const options = { players: ['random', 'AhAsKhQd'], board: 'Ks9h4h2c7d', game: 'omaha', by: ['made', 'category'] };
    const result = equitySync(options);
    expectAddsUp(result);
    expect(sum(result.breakdown.made.map((row) => row.combos))).toBe(123_410);
    expect(() => equitySync({ ...options, players: ['random'], game: 'plo6' })).toThrow(/at most 300,000 hands/);
  });
});

describe('sampled breakdowns', () => {
  it.each([
    { players: ['AK,77:0.5', 'QQ+,AJs'], game: 'shortdeck', by: ['flop', 'made'] },
    { players: ['AhKhQd9c', 'JsTs8d7d'], game: 'omaha', by: ['flop', 'made'] },
    { players: ['22+,AT+', 'TT+,AK', 'KQ,76s'], board: 'Ks9h4h', by: ['made'], player: 2 },
    { players: ['AAxx', 'JsTs8d7d'], game: 'omaha-hilo', board: 'Ks9h4h', by: ['made', 'category'] },
  ])('add up, and are within their errors of the exact ones: %j', (options) => {
    const exact = equitySync({ ...options, method: 'exact' });
    const sampled = equitySync({ ...options, trials: 100_000 });
    expectAddsUp(exact);
    expectAddsUp(sampled);
    const rowsOf = ({ breakdown }) => [...breakdown.made, ...(breakdown.textures ?? [])];
    const pairs = rowsOf(exact).map((row, place) => [row, rowsOf(sampled)[place]]);
    for (const [wanted, found] of pairs.filter(([row]) => row.probability > 0.01)) {
      expect(Math.abs(found.equity - wanted.equity)).toBeLessThan(5 * found.stdError);
      expect(Math.abs(found.probability - wanted.probability)).toBeLessThan(5 * found.probabilityStdError);
    }
  });

  it('give one figure to the combos and the cards that differ only by suits that the query treats alike', () => {
    const before = equitySync({ players: ['random'], random: 2, by: 'combo', trials: 100_000 }).breakdown.combos;
    expect([before.length, new Set(before.map((row) => row.equity)).size]).toEqual([1326, 169]);
    const result = equitySync({ players: ['AQ', '22+'], board: 'Ks9h4h', by: ['combo', 'card'], trials: 10_000 });
    expectAddsUp(result);
    const [combos, cards] = [named(result.breakdown.combos, 'combo'), named(result.breakdown.cards, 'card')];
    expect(combos.AcQc).toEqual({ ...combos.AdQd, combo: 'AcQc' });
    expect(combos.AcQc.equity).not.toBe(combos.AsQs.equity);
    expect(cards['2c']).toEqual({ ...cards['2d'], card: '2c' });
    expect(cards['2c'].equity).not.toBe(cards['2s'].equity);
  });

  it('report true errors over 200 seeds', () => {
    const options = {
      players: ['AK,77:0.5', 'QQ+,AJs'],
      game: 'shortdeck',
      dead: '6c6d6h6s8c8d8h8s',
      by: ['flop', 'made'],
    };
    const rowsOf = ({ breakdown }) => [named(breakdown.made, 'made')['top-pair'], breakdown.textures[2]];
    const exact = rowsOf(equitySync(options));
    const seeds = [...Array(200).keys()];
    const samples = sampledBreakdowns({ ...options, trials: 4000 }, seeds).map((breakdown) => rowsOf({ breakdown }));
    exact.forEach((wanted, place) => {
      for (const [figure, error] of [
        ['equity', 'stdError'],
        ['probability', 'probabilityStdError'],
      ]) {
        const measured = sum(samples.map((rows) => (rows[place][figure] - wanted[figure]) ** 2));
        const ratio = Math.sqrt(sum(samples.map((rows) => rows[place][error] ** 2)) / measured);
        expect(ratio).toBeGreaterThan(0.8);
        expect(ratio).toBeLessThan(1.25);
      }
    });
  });
});
