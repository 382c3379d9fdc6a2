import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { choose } from '../../src/cards/card-set.js';
import { equity, equitySync, icm, parseRange } from '../../src/index.js';
import { seededRandom } from '../../src/support/random.js';
import { optionsOf, spots } from '../helpers/equity-oracle.js';
import { playedOut } from '../helpers/money-oracle.js';
import { deckOf, RULES, text } from '../helpers/oracle.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const close = (values) => values.map((value) => expect.closeTo(value, 9));

/** A spot with a second board, or none, and amounts of every kind, as the oracle and as `equity` take them. */
function withMoney({ rules, ranges, board, dead }, seed) {
  const random = seededRandom(seed);
  const upTo = (most) => Math.floor(random() * (most + 1));
  // The second board, and the cards that it still needs, come from the dead ones.
  const hasTwo = board.length > 0 && dead.length >= 5 && upTo(1) === 0;
  const boards = hasTwo ? [board, dead.slice(0, board.length)] : [board];
  const spot = { rules, ranges, boards, dead: dead.slice(hasTwo ? 5 : 0) };
  const player = 1 + upTo(ranges.length - 1);
  const kind = upTo(ranges.length === 2 ? 6 : 4);
  const caller = ranges[2 - player];
  let money = { player, pot: 10 + upTo(20), call: 1 + upTo(9) };
  let keep: string | undefined;
  if (kind > 4 && caller !== 'random') {
    const named = caller.map(({ cards }, at) => [text(cards.toSorted((a, b) => b - a)), at ? upTo(2) / 2 : 1]);
    money = { player, pot: 10, bet: 1 + upTo(20), keep: Object.fromEntries(named) };
    keep = named.map(([hand, weight]) => `${hand}:${weight}`).join();
  } else if (kind > 0) {
    const stacks = Array.from({ length: ranges.length + upTo(2) }, (_, at) => upTo(4) + Number(at >= ranges.length));
    const payouts = kind > 2 ? [9, 5, 3, 3, 1].slice(0, 1 + upTo(stacks.length - 1)) : undefined;
    const deadMoney = stacks.includes(0) ? 3 : upTo(1);
    money = { player, stacks, payouts, deadMoney, posted: upTo(stacks[player - 1]) };
  }
  const cards = hasTwo ? { board: undefined, boards: boards.map(text) } : {};
  return { spot, money, options: { ...optionsOf({ ...spot, board }), ...cards, ...money, keep } };
}

const MOST_SHOWDOWNS = 1000;

/** No fewer than the oracle would have to play. */
function showdownsOf({ rules, ranges, boards, dead }) {
  const live = deckOf(rules).length - dead.length - boards.flat().length;
  const deals = ranges.reduce(
    (count, range) => count * (range === 'random' ? choose(live, rules.hole) : range.length),
    1,
  );
  return deals * choose(live - ranges.length * rules.hole, 5 - boards[0].length) ** boards.length;
}

/** Every figure of a result that has a standard error, beside that error. */
function figuresOf({ players, others = [], pots = [], decision }) {
  const figures = [
    ...players.flatMap((player) => [
      [player.equity, player.stdError],
      [player.chips, player.chipsStdError],
      ...(player.boards ?? []).map((share, at) => [share, player.boardStdErrors[at]]),
    ]),
    ...[...players, ...others].map(({ prize, prizeStdError }) => [prize, prizeStdError]),
    ...pots.flatMap(({ equities, stdErrors }) => equities.map((share, at) => [share, stdErrors[at]])),
    [decision?.gain, decision?.stdError],
    [decision?.folds, decision?.foldsStdError],
    [decision?.calledEquity, decision?.calledEquityStdError],
  ];
  return figures.filter(([value]) => typeof value === 'number');
}

function expectToAddUp({ players, others = [] }, { stacks, payouts, deadMoney = 0 }) {
  if (stacks)
    expect(sum([...players, ...others].map(({ chips, stack }) => chips ?? stack))).toBeCloseTo(
      sum(stacks) + deadMoney,
      8,
    );
  if (payouts) expect(sum([...players, ...others].map(({ prize }) => prize))).toBeCloseTo(sum(payouts), 9);
}

describe('chips and prizes', () => {
  it.each(Object.entries(RULES))('are those of playing every hand out: %s', (_, rules) => {
    const check = (given, seed) => {
      const { spot, money, options } = withMoney(given, seed);
      fc.pre(showdownsOf(spot) <= MOST_SHOWDOWNS);
      const truth = playedOut(spot, money);
      fc.pre(Boolean(truth));
      const result = equitySync({ ...options, method: 'exact' });
      const { players, others = [], pots, decision } = result;
      for (const key of ['equity', 'win', 'tie', ...(money.stacks ? ['chips'] : [])]) {
        expect(players.map((player) => player[key])).toEqual(close(truth[key]));
      }
      if (money.payouts) expect([...players, ...others].map(({ prize }) => prize)).toEqual(close(truth.prizes));
      if (money.stacks) expect(pots.flatMap(({ equities }) => equities)).toEqual(close(truth.pots));
      if (options.boards)
        expect([0, 1].flatMap((at) => players.map(({ boards }) => boards[at]))).toEqual(close(truth.boards));
      if (money.bet)
        expect([1 - decision.folds, (1 - decision.folds) * decision.calledEquity]).toEqual(close(truth.called));
      expect(decision.gain).toBeCloseTo(truth.gain[0], 9);
      if (decision.best) {
        const gaining = Object.keys(truth.gains).filter((combo) => truth.gains[combo] > 1e-14);
        const written = decision.best.text && parseRange(decision.best.text, { ...rules.options }).hands;
        expect(Object.keys(written).sort()).toEqual(gaining.sort());
        expect(decision.best).toMatchObject({
          combos: gaining.length,
          gain: expect.closeTo(sum(gaining.map((combo) => truth.gains[combo])), 9),
        });
      }

      const sampled = equitySync({ ...options, trials: 3000 });
      expectToAddUp(sampled, money);
      const exact = figuresOf(result);
      // A bet that is hardly ever called may have no sampled equity, which is the last figure.
      for (const [at, [value, error]] of figuresOf(sampled).entries()) {
        expect(Math.abs(value - exact[at][0])).toBeLessThan(5 * error + 1e-9);
      }
    };
    const numRuns = rules.omaha ? 8 : 16;
    fc.assert(fc.property(spots(rules, { mostHands: 3 }), fc.nat(), check), { numRuns, seed: 1, endOnFailure: true });
  });

  it('come from the table for two players before the flop', () => {
    const money = { stacks: [3000, 6000, 3500, 1000], posted: 400, payouts: [50, 30, 20] };
    const { players, decision } = equitySync({ players: ['AJo', 'any'], ...money, method: 'exact' });
    const { win, tie } = equitySync({ players: ['AJo', 'any'] }).players[0];
    const prize = (own) => icm({ stacks: [own, 9000 - own, 3500, 1000], payouts: money.payouts }).players[0].prize;
    expect(players[0].prize).toBeCloseTo(win * prize(6000) + tie * prize(3000), 9);
    expect(decision).toMatchObject({
      gain: expect.closeTo(players[0].prize - prize(2600), 9),
      equityNeeded: expect.closeTo(prize(2600) / prize(6000), 9),
    });
  });

  it.each([
    ['holdem', 'AhKh QsQd JcTc 9s8s 7d7h 6c5c 4d3d 2s2h AdJd KsTs'],
    ['shortdeck', 'AhKh QsQd JcTc 9s8s'],
    ['omaha-hilo', 'Ah2h3dKd As2c4sQc KsKcQhJh 8d7d6c5c'],
  ])('agree with the other engines on a whole deck: %s', (game, hands) => {
    const players = hands.split(' ');
    const { pots } = equitySync({ game, players, stacks: players.map((_, at) => 10 + ((at * 7) % 11)) });
    expect(pots).toHaveLength(players.length - 1);
    for (const pot of pots) {
      const contenders = pot.players.map((player) => players[player - 1]);
      const dead = players.filter((hand) => !contenders.includes(hand)).join('');
      expect(pot.equities).toEqual(
        close(equitySync({ game, players: contenders, dead }).players.map((at) => at.equity)),
      );
    }
  });

  it('take a short stack that is all in for dead cards in the side pot', () => {
    const { pots } = equitySync({ players: ['JhJd', 'AsAc', 'AK,QQ'], stacks: [20, 3, 20] });
    const side = equitySync({ players: ['JhJd', 'AK,QQ'], dead: 'AsAc' }).players.map((player) => player.equity);
    expect(pots[1]).toEqual({ amount: 34, players: [1, 3], equities: close(side), stdErrors: [0, 0] });
  });

  it.each([
    [
      'prizes and side pots',
      { players: ['AK,99', 'QQ+,87s', 'KQs,44'], board: 'Ks9h4h', stacks: [30, 5, 50, 20], payouts: [5, 3, 2] },
    ],
    ['one pot', { players: ['AK,99', 'QQ+,87s'], board: 'Ks9h4h', stacks: [30, 50] }],
    [
      'a bet on two boards',
      { players: ['AK,99', 'QQ+,87s'], boards: ['Ks9h4h2c', '8d7dQc3s'], pot: 10, bet: 7, keep: 'QQ+' },
    ],
  ])('have true standard errors over 200 seeds: %s', (_, options) => {
    const truth = figuresOf(equitySync({ ...options, method: 'exact' }));
    const runs = Array.from({ length: 200 }, (_, seed) => figuresOf(equitySync({ ...options, trials: 4000, seed })));
    truth.forEach(([value], at) => {
      const scores = runs.map((run) => (run[at][0] - value) / run[at][1]);
      expect(Math.abs(sum(scores) / 200)).toBeLessThan(0.25);
      expect(Math.sqrt(sum(scores.map((score) => score ** 2)) / 200)).toSatisfy(
        (spread) => spread > 0.75 && spread < 1.15,
      );
    });
  });

  it('name the hands that a sample leaves in doubt, among them all that it puts on the wrong side', () => {
    const options = { players: ['any', '58%'], pot: 11, call: 9 };
    const combosOf = ({ text }) => Object.keys(parseRange(text).hands);
    const truth = combosOf(equitySync(options).decision.best);
    const { best } = equitySync({ ...options, trials: 100_000 }).decision;
    const [found, doubtful] = [combosOf(best), combosOf(best.doubtful)];
    const wrong = [...truth, ...found].filter((combo) => truth.includes(combo) !== found.includes(combo));
    expect(wrong.length).toBeGreaterThan(0);
    expect(doubtful).toEqual(expect.arrayContaining(wrong));
    expect(doubtful).not.toContain('AsAh');
  });

  it.each([
    ['holdem', 'AhQh', '15%', '!nothing'],
    ['holdem', 'AhQh', '15%', '!AK,!ace-high'],
    ['omaha', 'AhQh3c2d', 'KQJ', '!top-pair'],
  ])('let a keep that only removes leave the rest, in %s', (game, hand, range, keep) => {
    const [board, dead] = ['Ks9h4h2c', hand];
    const { decision } = equitySync({ game, players: [hand, range], board, pot: 10, bet: 5, keep });
    expect(decision.folds).toBeCloseTo(1 - parseRange(range, { game, board, dead, keep }).kept, 9);
    expect(decision.folds).toBeGreaterThan(0);
  });

  it('keep the breakdowns, and give those by hand on two boards', async () => {
    const options = { players: ['AK,99', 'QQ+', 'KQs'], board: 'Ks9h4h' };
    for (const by of [['hand', 'combo'], ['card']]) {
      const [list] = Object.keys((await equity({ ...options, by })).breakdown).slice(1);
      const shares = async (more) =>
        (await equity({ ...options, by, ...more })).breakdown[list].map((row) => row.equity);
      expect(await shares({ stacks: [5, 9, 7] })).toEqual(close(await shares({})));
    }
    const boards = ['Ks9h4h2c', '8d7dQc3s'];
    const { hands } = equitySync({ players: ['AK,99', 'QQ+'], boards, by: 'hand' }).breakdown;
    expect(hands.at(-1).equity).toBeCloseTo(equitySync({ players: ['99', 'QQ+'], boards }).players[0].equity, 12);
  });

  it('count a bet that no hand calls', () => {
    const { decision } = equitySync({ players: ['AhQh', 'KK'], board: 'Ks9h4d', pot: 10, bet: 5, keep: 'flush' });
    expect(decision).toMatchObject({ gain: expect.closeTo(10, 12), folds: 1, calledEquity: null });
  });

  const [flop, turn] = ['Ks9h4h', '8d7dQc3s'];
  it.each([
    [{ stacks: [5] }, /1 stack for 2 players; give/],
    [{ stacks: [5, -1] }, /from 0 to/],
    [{ stacks: [10, '20'] }, /not the string "20" at index 1$/],
    [{ stacks: [5, 0] }, /nothing to play for/],
    [{ stacks: [5, 5], posted: 6 }, /has only 5/],
    [{ stacks: [5, 5], payouts: [1, 2] }, /from first place down/],
    [{ stacks: [5, 5], payouts: [3, 2, 1] }, /3 `payouts` for 2 stacks/],
    [{ stacks: [5, 5], pot: 3, call: 1 }, /`stacks` does not go with `pot`/],
    [{ random: 5, stacks: Array(1000).fill(9), payouts: Array(150).fill(1) }, /with 7 in this hand.* at most/],
    [{ payouts: [1] }, /needs `stacks`/],
    [{ deadMoney: 1 }, /needs `stacks`/],
    [{ posted: 0, pot: 3, call: 1 }, /needs `stacks`/],
    [{ pot: 3 }, /needs `call` or `bet`/],
    [{ pot: 3, call: 1, bet: 1 }, /`bet` does not go with `call`/],
    [{ pot: 3, bet: 1 }, /needs `keep`/],
    [{ keep: 'AA' }, /needs `bet`/],
    [{ pot: 3, bet: 1, keep: 'AA', random: 1 }, /for two players, not 3/],
    [{ pot: 3, bet: 1, keep: '30%', board: flop }, /top hands before the flop/],
    [{ pot: 3, bet: 1, keep: '!any' }, /is empty/],
    [{ boards: [flop, turn] }, /3 and 4 cards/],
    [{ boards: [flop, '2c3c4c', '2d3d4d'] }, /3 boards; give two/],
    [{ boards: [flop, 'Ks2c3c'] }, /first board.*second board/],
    [{ boards: [flop, 'Ah2c3c'] }, /the board.*player 1/],
    [{ boards: [flop, '2c3c4c'], board: flop }, /does not go with `board`/],
    [{ boards: [flop, '2c3c4c'], by: 'card' }, /is for one board/],
    [{ boards: [flop, '2c3c4c'], players: ['AhQh', 'top-pair+'] }, /there are two/],
    [{ boards: [flop, '2c3c4c'], players: ['any'], random: 8, game: 'plo5' }, /two boards need 55 cards/],
  ])('refuse %j', (options, message) => {
    expect(() => equitySync({ players: ['AhQh', 'JJ+'], ...options })).toThrow(message);
  });
});
