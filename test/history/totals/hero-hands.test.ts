import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ScoredHand, Seat } from '../../../src/history/score/scored-hand.js';
import { totalHistories } from '../../../src/history/score-histories.js';
import { GROUPINGS, startingHandOf } from '../../../src/history/totals/groups.js';
import { HandList } from '../../../src/history/totals/hand-list.js';
import { parseRange } from '../../../src/index.js';
import { scratchFolder } from '../../helpers/cli.js';
import { fixture, scoreText } from '../../helpers/histories.js';
import { linesOf, saved, session, store } from './sessions.js';

/** Two days in dollars, then a month later in euros, a tournament, and some Omaha. */
const HANDS = [
  ...session(600),
  ...session(80, { seed: 6 }).map((text) =>
    text.replaceAll('$', '€').replace('USD', 'EUR').replace('/01/', '/02/').replaceAll('Elm', 'Zo\u00e9'),
  ),
  ...session(40, { seed: 7 }).map((text) => text.replaceAll('$', '').replace(':  ', ': Tournament #77, ')),
  ...session(40, { seed: 8, game: 'omaha' }),
];
const TEXT = HANDS.join('');
const LINES = await scoreText(TEXT);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const heroOf = ({ players }) => players.find(({ hero }) => hero);
const depthOf = (hand) =>
  Math.min(heroOf(hand).stack, Math.max(...hand.players.map(({ hero, stack }) => (hero ? 0 : stack)))) / hand.bigBlind;
const moneyOf = ({ stakes, currency }) => `${stakes} ${currency}`;

/** All that must add up, over the rows in one kind of money. */
function added(rows, money) {
  const own = rows.filter((row) => row.hero && moneyOf(row) === money);
  const amounts = ['hands', 'net', 'evNet', 'showdownNet', 'rake', 'showdowns', 'allIns'];
  const statistics = Object.keys(own[0].stats).flatMap((name) =>
    ['count', 'chances'].map((key) => sum(own.map(({ stats }) => stats[name][key]))),
  );
  return [...amounts.map((key) => Number(sum(own.map((row) => row[key])).toFixed(6))), ...statistics];
}

test("a player's statistics are the counts of their lines", async () => {
  const path = saved(session(600).join(''));
  const own = (await linesOf(path)).map(heroOf);
  const share = (hands, test) => ({ count: hands.filter(test).length, chances: hands.length });
  const decided = (key) =>
    share(
      own.filter((hand) => hand[key] !== null),
      (hand) => hand[key],
    );
  const [flops, showdowns] = [own.filter((hand) => hand.sawFlop), own.filter((hand) => hand.showdown)];
  const [hero] = (await totalHistories(path)).players;
  expect(hero.showdownNet).toBe(sum(showdowns.map(({ net }) => net)));
  expect(hero.stats).toEqual({
    ...Object.fromEntries(
      ['vpip', 'pfr', 'threeBet', 'cbet', 'rfi', 'steal', 'foldToSteal', 'foldToThreeBet', 'fourBet', 'foldToCbet'].map(
        (key) => [key, decided(key)],
      ),
    ),
    aggression: {
      count: sum(own.map((hand) => hand.aggression)),
      chances: sum(own.map((hand) => hand.aggressionChances)),
    },
    wtsd: share(flops, (hand) => hand.showdown),
    wwsf: share(flops, (hand) => hand.collected > 0),
    wsd: share(showdowns, (hand) => hand.collected > 0),
  });
});

test('the rake is shared by what each player put in', async () => {
  const { players } = await totalHistories(saved(fixture('side-pot-flop.txt')));
  const expected = { Alder: 25, Birch: 10, Cedar: 25, Dale: 1.5 };
  expect(players.map(({ rake }) => rake)).toEqual(
    players.map(({ name }) => expect.closeTo((2.05 * expected[name]) / 61.5, 7)),
  );
});

describe('groups', () => {
  test.each([...GROUPINGS, 'position,day'])('by %s add up to the totals in each kind of money', async (by) => {
    const { groups, players } = await totalHistories(saved(TEXT), { by });
    for (const money of ['cash USD', 'cash EUR', 'tournament null']) {
      expect(added(groups, money)).toEqual(added(players, money));
    }
    expect(Object.keys(groups[0]).slice(0, by.split(',').length)).toEqual(by.replace('-t', 'T').split(','));
    expect(Object.keys(groups[0])).toEqual(expect.arrayContaining(Object.keys(players[0])));
  });

  test('hold the hands that have their key, in their own order', async () => {
    const path = saved(TEXT);
    const rows = async (by, options = {}) =>
      (await totalHistories(path, { by, ...options })).groups.map((group) => `${group[by]} ${group.hands}`);
    expect(await rows('day')).toEqual(['2025-01-01 520', '2025-01-02 120', '2025-02-01 80', '2025-01-01 40']);
    expect(await rows('game')).toEqual(['holdem 600', 'omaha 40', 'holdem 80', 'holdem 40']);
    expect(await rows('tournament')).toEqual(['null 640', 'null 80', '77 40']);
    expect(await rows('position', { from: '2025-01-02', to: '2025-01-02' })).toEqual(
      ['UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB'].map((position) => `${position} 20`),
    );
  });

  test.each([
    ['2024/12/29', '2024-W52'],
    ['2024/12/30', '2025-W01'],
    ['2021/01/03', '2020-W53'],
    ['2026/02/01', '2026-W05'],
  ])('%s is in the week %s', async (day, week) => {
    const { groups } = await totalHistories(saved(HANDS[0].replace('2025/01/01', day)), { by: 'week' });
    expect(groups).toMatchObject([{ week }]);
  });

  test('by stack are bands that hold their floor', async () => {
    const path = saved(TEXT);
    const depths = (await linesOf(path, { stakes: 'cash', to: '2025-01' })).map(depthOf);
    const { groups } = await totalHistories(path, { by: 'stack', stakes: 'cash', to: '2025-01' });
    for (const { stack, hands } of groups) {
      const [floor, ceiling = Infinity] = stack.match(/\d+/g).map(Number);
      expect(hands).toBe(depths.filter((depth) => depth >= floor && depth < ceiling).length);
    }
    expect(groups.length).toBeGreaterThan(2);
  });

  test('can be sorted and cut, where there is no list', async () => {
    const path = saved(session(300).join(''));
    const nets = async (options) =>
      (await totalHistories(path, { by: 'hand', ...options })).groups.map(({ net }) => net);
    const all = await nets({});
    expect(await nets({ sort: 'net', top: 3 })).toEqual(all.toSorted((a, b) => a - b).slice(0, 3));
    expect(await nets({ sort: 'net', top: 3, list: true })).toEqual(all);
  });

  test('join several screen names', async () => {
    const renamed = session(30, { seed: 2 }).join('').replaceAll('Hero', 'Other');
    const options = { by: 'month', hero: ['Hero', 'Other', 'alder'] };
    const { groups, warnings } = await totalHistories(saved(session(50).join('') + renamed), options);
    expect(groups).toMatchObject([{ month: '2025-01', name: null, site: 'pokerstars', hands: 80 }]);
    expect(warnings).toEqual(['no hand has a player called "alder"; did you mean "Alder"?']);
  });

  test("still add up when a hero is an opponent in a friend's hands", async () => {
    const friend = session(30, { seed: 2 }).join('').replaceAll('Hero', 'Friend').replaceAll('Alder', 'Hero');
    const path = saved(friend + session(50).join('') + friend.replaceAll('Hand #', 'Hand #9'));
    const { groups, players, warnings } = await totalHistories(path, { by: 'position' });
    expect(added(groups, 'cash USD')).toEqual(added(players, 'cash USD'));
    expect([groups.at(-1), warnings]).toMatchObject([
      { position: null, hands: 60 },
      [expect.stringContaining('in 60')],
    ]);
  });

  test.each([
    ['2c Ad', 'A2o'],
    ['Kh Ah', 'AKs'],
    ['9c 9s', '99'],
    ['Qd Ah Ad Kh', '(AK)(AQ)'],
    ['2c Js Ks Qd', '(KJ)Q2'],
    ['Ah', null],
  ])('%s is the starting hand %s', (cards, name) => {
    expect(startingHandOf(cards.split(' '), cards.length > 5)).toBe(name);
  });
});

describe('filters', () => {
  const isPairOrSuitedAce = (hand) => {
    const [a, b, third] = heroOf(hand).cards;
    return !third && (a[0] === b[0] || (a[1] === b[1] && (a + b).includes('A')));
  };

  const hasOmahaAce = (hand) => hand.game === 'omaha' && heroOf(hand).cards.join().includes('A');

  test.each([
    [{ from: '2025/1/2' }, ({ time }) => time >= '2025-01-02'],
    [{ from: '20250102' }, ({ time }) => time >= '2025-01-02'],
    [{ to: '2025-01-01' }, ({ time }) => time < '2025-01-02'],
    [{ from: '2025-02', to: '2025-02' }, ({ currency }) => currency === 'EUR'],
    [{ from: '2025-01-01 23:00', to: '2025-01-01T23:09' }, ({ time }) => time.startsWith('2025-01-01T23:0')],
    [{ game: 'PLO4', bigBlind: [5, 10] }, ({ game }) => game === 'omaha'],
    [{ position: ['bu, co', 'UTG'] }, (hand) => ['BTN', 'CO', 'UTG'].includes(heroOf(hand).position)],
    [{ holding: '22+,A2s+' }, isPairOrSuitedAce],
    [{ holding: parseRange('22+:0.5,A2s+') }, isPairOrSuitedAce],
    [{ holding: 'A', game: 'omaha' }, hasOmahaAce],
    [{ stakes: 'Tournaments', site: 'Poker Stars' }, ({ tournament }) => tournament === '77'],
    [{ tournament: 77, players: '5-8' }, ({ tournament }) => tournament === '77'],
    [{ potType: '3-bet,4bet' }, ({ players }) => players.some(({ threeBet }) => threeBet)],
    [{ potType: 'unraised' }, ({ players }) => !players.some(({ pfr }) => pfr)],
    [{ allIn: true }, (hand) => heroOf(hand).allInEquity !== null],
    [{ stack: '100' }, (hand) => depthOf(hand) === 100],
    [{ stack: ['-60bb', '101-'] }, (hand) => depthOf(hand) <= 60 || depthOf(hand) >= 101],
    [{ with: 'Zoe\u0301' }, ({ currency }) => currency === 'EUR'],
    [{ holding: parseRange('A', { game: 'omaha' }), game: 'plo' }, hasOmahaAce],
  ])('case %# counts the hands that it names, and says how many it left out', async (options, fits) => {
    const path = saved(TEXT);
    const wanted = LINES.filter(fits).map((line) => ({ ...line, file: path }));
    const { hands, players, audit } = await totalHistories(path, options);
    const alone = await totalHistories(saved(store(wanted)));
    expect(wanted.length).toBeGreaterThan(3);
    expect([players, audit]).toEqual([alone.players, alone.audit]);
    expect(hands).toEqual({ ...alone.hands, filtered: HANDS.length - wanted.length });
    expect(await linesOf(path, options)).toEqual(wanted);
  });

  test.each([{ from: '2031' }, { bigBlind: 0.5 }, { game: 'plo5' }, { players: 5 }, { site: '888' }])(
    '%j says that it matches nothing',
    async (options) => {
      expect(await totalHistories(saved(HANDS.slice(-9).join('')), options)).toMatchObject({
        players: [],
        warnings: ['no hand matches the filters: they leave out all 9'],
      });
    },
  );

  test('that go by the hero say so where there is none', async () => {
    const { warnings } = await totalHistories(saved(fixture('side-pot-flop.txt')), { position: 'BTN' });
    expect(warnings[0]).toContain('name one with `hero`');
  });
});

describe('the list', () => {
  test("has the hero's hands in input order, once each", async () => {
    const path = saved(HANDS.slice(0, 50).join('').repeat(2));
    const rows = (await linesOf(path)).slice(0, 50).map((hand) => {
      const [{ id, time, pot, file, line, boards }, { position, cards, net, evNet }] = [hand, heroOf(hand)];
      return { id, time, position, cards, board: boards[0] ?? [], pot, net, evNet, file, line };
    });
    expect((await totalHistories(path, { list: true })).list).toMatchObject(rows);
    expect((await totalHistories(path, { list: true, top: 7 })).list).toMatchObject(rows.slice(0, 7));
  });

  test.each(['net', 'ev', 'luck', 'pot', 'time'])('rises and falls by %s, and --top cuts it', async (sort) => {
    const path = saved(HANDS.slice(0, 600).join(''));
    const listed = async (options) => (await totalHistories(path, { list: true, ...options })).list;
    const key = sort === 'ev' ? 'evNet' : sort;
    const rising = (await listed({})).toSorted((a, b) => Number(a[key] > b[key]) - Number(a[key] < b[key]));
    expect(await listed({ sort })).toEqual(rising);
    expect(await listed({ sort, top: 20 })).toEqual(rising.slice(0, 20));
    expect(await listed({ sort, top: 20, reverse: true })).toEqual(rising.toReversed().slice(0, 20));
  });

  test('ranks each kind of money apart, unless by big blinds', async () => {
    const path = saved(TEXT);
    const lines = await linesOf(path);
    const worst = (money) =>
      Math.min(...lines.filter((hand) => moneyOf(hand) === money).map((hand) => heroOf(hand).net));
    const { list, warnings } = await totalHistories(path, { list: true, sort: 'net', top: 1 });
    expect(list.map((hand) => [moneyOf(hand), hand.net])).toEqual(
      ['cash USD', 'cash EUR', 'tournament null'].map((money) => [money, worst(money)]),
    );
    expect([warnings, (await totalHistories(path, { list: true, sort: 'bb', top: 1 })).list.length]).toEqual([[], 1]);
  });

  test('names its limit', () => {
    const list = new HandList({ sort: 'net', direction: 1, top: Infinity }, 50);
    const add = () => list.add({ room: { moneyKey: '' } }, new ScoredHand(), new Seat());
    for (let hands = 0; hands < 50; hands++) add();
    expect(add).toThrow('at most 50 hands');
  });
});

test('tournaments are counted, with the mean of their all-in EVs and its margin', async () => {
  const spins = HANDS.slice(0, 600).map((text, at) =>
    text.replaceAll('$', '').replace(':  ', `: Tournament #${at % 10}, `),
  );
  const path = saved(spins.join(''));
  const lines = await linesOf(path);
  const results = [...Array(10).keys()].map((id) =>
    sum(lines.filter(({ tournament }) => tournament === `${id}`).map((hand) => heroOf(hand).evNet)),
  );
  const mean = sum(results) / 10;
  const deviation = Math.sqrt(sum(results.map((result) => (result - mean) ** 2)) / 9);
  const { players, groups } = await totalHistories(path, { by: 'site' });
  for (const row of [players[0], groups[0]]) {
    expect(row).toMatchObject({ tournaments: 10, evPerTournament: expect.closeTo(mean, 1), netBb: row.net / 10 });
    // Student's t for nine degrees of freedom.
    expect(row.evPerTournamentMargin / ((2.2622 * deviation) / Math.sqrt(10))).toBeCloseTo(1, 3);
  }
  expect(players[1].tournaments).toBe(null);
});

test('a name is one account however its accents are written', async () => {
  const [joined, apart] = ['Zo\u00e9', 'Zoe\u0301'];
  const path = saved(HANDS[0].replaceAll('Elm', apart) + HANDS[1].replaceAll('Elm', joined));
  const { players, list, warnings } = await totalHistories(path, { hero: apart, list: true });
  expect([players[0], list.length, warnings]).toMatchObject([{ name: joined, hands: 2 }, 2, []]);
});

describe('stored lines', () => {
  test('without the later statistics give the first ones, and say what they cannot answer', async () => {
    const path = saved(HANDS.slice(0, 60).join(''));
    const gained = /,"(potType|rfi|steal|foldTo\w+|fourBet|aggression\w*)":("[^"]*"|[\w.]+)/g;
    const stored = saved(store(await linesOf(path)).replace(gained, ''));
    const [old, whole] = await Promise.all([totalHistories(stored), totalHistories(path)]);
    const { vpip, wsd } = whole.players[0].stats;
    expect(old.players[0].stats).toMatchObject({ vpip, wsd, rfi: { chances: 0 }, aggression: { chances: 0 } });
    expect(old.warnings).toEqual([expect.stringMatching(/^60 .* no chances to RFI/)]);
    expect((await totalHistories(stored, { potType: 'raised' })).warnings[1]).toMatch(/^60 .* no pot type/);
  });

  test.each([
    [{ schema: 2 }, 'newer runout'],
    [{ line: -1 }, '"line"'],
    [{ fingerprint: 'xyz' }, '"fingerprint"'],
    [{ boards: [['Ah', 'Zz']] }, '"boards"'],
    [{ game: 'stud' }, '"game"'],
    [{ pot: 1e16 }, '"pot"'],
    [{ players: [null] }, '"players"'],
    [{ players: [{ name: 'Ann', hero: 1 }] }, '"hero"'],
  ])('with %j are rejected, naming the key', async (change, reason) => {
    const [line] = await linesOf(saved(HANDS[0]));
    const hands = await linesOf(saved(store([line, { ...line, ...change }])));
    expect(hands).toMatchObject([line, { status: 'rejected', reason: expect.stringContaining(reason) }]);
  });

  test('of parts, merged in any order, give the statistics, groups and list of one run', async () => {
    const folder = scratchFolder();
    const parts = [0, 1, 2].map((part) => saved(HANDS.filter((_, at) => at % 3 === part).join(''), `${part}`, folder));
    const stored = await Promise.all(parts.map(async (part) => store(await linesOf(part))));
    const options = { by: ['position', 'stake', 'tournament'], list: true, sort: 'net', position: 'SB,BB,BTN' };
    expect(await totalHistories(saved(stored.reverse().join('')), options)).toEqual(
      await totalHistories(folder, options),
    );
  });

  test('without statistics open whole, add no chances, and say so', async () => {
    const path = saved(HANDS.slice(0, 60).join(''));
    const gained =
      /,"(limit|table|tournament|stack|vpip|pfr|threeBet|cbet|sawFlop|potType|rfi|steal|foldTo\w+|fourBet|aggression\w*)":("[^"]*"|[\w.]+)/g;
    const old = await totalHistories(saved(store(await linesOf(path)).replace(gained, '')), { by: 'position' });
    const { stats, ...figures } = (await totalHistories(path)).players[0];
    expect(old.players[0]).toMatchObject(figures);
    expect(Object.values(old.players[0].stats)).toEqual(Object.keys(stats).map(() => ({ count: 0, chances: 0 })));
    expect([old.groups.length, old.warnings]).toEqual([6, [expect.stringMatching(/^60 .* without statistics/)]]);
  });

  test('that are cut off in mid-line never pass for whole', async () => {
    const folder = scratchFolder();
    const [first, second] = (await linesOf(saved(HANDS[0] + HANDS[1]))).map((hand) => store([hand]));
    for (const length of [5, 11, 12, 60, 400, second.length - 3, second.length - 2]) {
      for (const whole of ['', first]) {
        saved(whole + second.slice(0, length), 'part.jsonl', folder);
        const { hands } = await totalHistories(join(folder, 'part.jsonl'));
        expect(hands, `${length}`).toEqual({ scored: whole ? 1 : 0, duplicate: 0, skipped: 0, rejected: 1 });
      }
    }
  });
});

test('`with` knows the hero of a site that prints no names as Hero', async () => {
  const path = 'test/fixtures/sites/ignition.txt';
  expect((await totalHistories(path, { with: 'Hero' })).hands).toMatchObject({ scored: 3, filtered: 0 });
});
