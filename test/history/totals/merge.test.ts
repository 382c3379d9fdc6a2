import { beforeEach, describe, expect, test } from 'vitest';
import { replayHand, totalHistories } from '../../../src/history/score-histories.js';
import { Merge } from '../../../src/history/totals/merge.js';
import { sheetsOf } from '../../../src/history/totals/sheets.js';
import { equitySync } from '../../../src/index.js';
import { playSession } from '../../../src/rules/session.js';
import { writePhh } from '../../../src/rules/write-history.js';
import { runoutHere } from '../../helpers/command.js';
import { fixture, scoreText } from '../../helpers/histories.js';
import { linesOf, phh, saved, session, store } from './sessions.js';

const COUNT = 300;
const OWN = session(COUNT).map((text) => text.replace('Hand #', 'Hand #25000000'));
const DEALS = await scoreText(
  [...playSession({ hands: COUNT, players: 6, seed: 5, game: 'holdem' })].map(writePhh).join(''),
);

/** The same hands as another player's client saves them, an hour to the east. */
function fileOf(name) {
  const copies = OWN.map((text, at) => {
    const { cards } = DEALS[at].players.find((player) => player.name === name);
    return text.replace(/Dealt to .*/, `Dealt to ${name} [${cards.join(' ')}]`).replace(' UTC', ' CET');
  });
  return saved(copies.join('').replace(/ 18:/g, ' 19:'));
}

let MINE: string;
let BIRCHS: string;

beforeEach(() => {
  [MINE, BIRCHS] = [saved(OWN.join('')), fileOf('Birch')];
});

const byName = (players) => Object.fromEntries(players.map(({ hero, ...player }) => [player.name, player]));
const BY_HAND = { by: 'hand', list: true, sort: 'net' };

describe("one hand in several players' files", () => {
  test('counts once for everybody, and each hero keeps their own cards', async () => {
    const [mine, birchs, both] = await Promise.all(
      [MINE, BIRCHS, [MINE, BIRCHS, MINE]].map((paths) => totalHistories(paths, BY_HAND)),
    );
    expect(both.hands).toMatchObject({ scored: COUNT, duplicate: 2 * COUNT });
    expect([byName(both.players), both.audit, both.warnings]).toEqual([byName(mine.players), mine.audit, []]);
    expect(both.list.filter(({ name }) => name === 'Birch')).toEqual(birchs.list);
    expect(both.list.filter(({ name }) => name === 'Hero')).toEqual(mine.list);
    const handsWith = ({ groups }, hand) => groups.find((group) => group.hand === hand)?.hands ?? 0;
    for (const { hand, hands } of both.groups) expect(hands).toBe(handsWith(mine, hand) + handsWith(birchs, hand));
  });

  test.each([
    [['Hero', 'Birch'], {}],
    [['Birch', 'Hero'], {}],
    [['Elm', 'Hero', 'Birch'], { holding: '22+,A2s+' }],
  ])("a named hero's results are those of their own file, in any order: %#", async (owners, filter) => {
    const paths = owners.map((name) => (name === 'Hero' ? MINE : fileOf(name)));
    const options = { ...BY_HAND, ...filter, hero: 'Birch' };
    const [{ hands, ...merged }, { hands: alone, ...own }] = await Promise.all([
      totalHistories(paths, options),
      totalHistories(BIRCHS, options),
    ]);
    // Where a friend's copy shows the cards too, the hand may be listed from there.
    const rowsOf = ({ list }) => Object.fromEntries(list.map(({ file, time, ...row }) => [row.id, row]));
    expect([merged.players, merged.groups, rowsOf(merged)]).toEqual([own.players, own.groups, rowsOf(own)]);
    expect(hands).toEqual({ ...alone, duplicate: (paths.length - 1) * COUNT });
  });

  test("a holding is any hero's, and lists only who held it", async () => {
    const listed = async (paths) => (await totalHistories(paths, { list: true, holding: '22+' })).list;
    const own = [...(await listed(MINE)), ...(await listed(BIRCHS))];
    const { hands, list } = await totalHistories([MINE, BIRCHS], { list: true, holding: '22+' });
    const scored = new Set(own.map(({ id }) => id)).size;
    expect([list, hands]).toEqual([
      own,
      { scored, filtered: COUNT - scored, duplicate: COUNT, skipped: 0, rejected: 0 },
    ]);
  });

  test.each([{ position: 'BTN' }, { holding: '22+' }, { stack: '-90' }])(
    'each hero is totalled over the hands in which they fit %o',
    async (filter) => {
      const heroesOf = async (paths) => (await totalHistories(paths, filter)).players.filter(({ hero }) => hero);
      const own = [...(await heroesOf(MINE)), ...(await heroesOf(BIRCHS))];
      expect(own).toHaveLength(2);
      expect(new Set(await heroesOf([MINE, BIRCHS]))).toEqual(new Set(own));
      const { groups } = await totalHistories([MINE, BIRCHS], { ...filter, by: 'position' });
      expect(groups.map(({ position }) => position)).not.toContain(null);
    },
  );

  test.each([{}, { position: 'BTN' }, { holding: '22+,A2+' }, { stack: '-90' }, { allIn: true }])(
    'the rows of named heroes are those of their own files: %o',
    async (filter) => {
      const rowsOf = async (paths, name, hero) =>
        (await linesOf(paths, { ...filter, hero, rows: 'players' }))
          .filter((row) => row.name === name && (hero || row.hero))
          .map(({ id, hero, cards, net }) => `${id} ${hero} ${cards} ${net}`)
          .sort();
      const both = [
        [MINE, BIRCHS],
        ['Hero', 'Birch'],
      ];
      expect(await rowsOf(both[0], 'Hero', both[1])).toEqual(await rowsOf(MINE, 'Hero'));
      expect(await rowsOf(both[0], 'Birch', both[1])).toEqual(await rowsOf(BIRCHS, 'Birch'));
    },
  );

  test("a hand has one key in both tables, if the hero's own copy comes second", async () => {
    const keysOf = async (rows) =>
      new Set((await linesOf([MINE, BIRCHS], { rows, hero: 'Birch' })).map(({ handKey }) => handKey));
    expect(await keysOf('actions')).toEqual(await keysOf('players'));
  });

  test('rows ask for the names of heroes who share hands', async () => {
    const said = async (...words) => (await runoutHere(['score', MINE, ...words, '--rows', 'players'])).stderr;
    expect(await said(BIRCHS)).toContain('name each with');
    expect(await said(BIRCHS, '--position', 'BTN')).toContain('name each with');
    expect(await said(BIRCHS, '--hero', 'Hero', '--hero', 'Birch')).not.toContain('name each with');
    expect(await said(MINE)).not.toContain('name each with');
  });

  test('merges from stored lines too, the oldest among them', async () => {
    const [mine, birchs] = await Promise.all([MINE, BIRCHS].map(async (path) => store(await linesOf(path))));
    const together = await totalHistories([MINE, BIRCHS], BY_HAND);
    expect(await totalHistories(saved(mine + birchs), BY_HAND)).toEqual(together);
    expect(await totalHistories(saved(store(await linesOf([MINE, BIRCHS]))), BY_HAND)).toEqual(together);
    const oldest = mine.replace(/,"(limit|table|tournament|potType|stack|sawFlop)":("[^"]*"|[\w.]+)/g, '');
    const { hands, list } = await totalHistories([saved(oldest), BIRCHS, MINE], BY_HAND);
    expect([hands.scored, list.length]).toEqual([COUNT, 2 * COUNT]);
  });

  test('gives each hero the all-in EV of their own file, where only one of them knows all the cards', async () => {
    const text = fixture('side-pot-flop.txt');
    const mucked = text
      .replace(/Alder: shows .*/, 'Alder: mucks hand')
      .replace(/(Seat \d: Alder.*) showed .*/, '$1 mucked');
    const dealt = (to) => saved(mucked.replace('*** HOLE CARDS ***', `$&\nDealt to ${to}`));
    const [alders, birchs] = [dealt('Alder [Ks Qs]'), dealt('Birch [8c 8d]')];
    const own = async (path) => (await totalHistories(path)).players[0];
    const expected = [await own(alders), await own(birchs)];
    expect(expected.map(({ allIns }) => allIns)).toEqual([1, 0]);
    expect((await totalHistories([alders, birchs])).players.slice(0, 2)).toEqual(expected);
    expect((await totalHistories([birchs, alders])).players.slice(0, 2)).toEqual(expected);
  });

  test("is replayed from the hero's copy", async () => {
    const replay = await replayHand([MINE, BIRCHS], { hand: 250000001, hero: 'Birch' });
    expect(replay.file).toBe(BIRCHS);
  });

  test("is refused if a hero's cards come too late to be used", async () => {
    const merge = new Merge({ heroes: ['Birch'], filter: undefined, needsCards: true, mostWaiting: 10 });
    const read = async (path) => {
      for await (const sheet of sheetsOf({ paths: [path], heroes: [] })) {
        merge.add(sheet);
        while (merge.next(false, () => {}));
      }
    };
    await read(MINE);
    await expect(read(BIRCHS)).rejects.toThrow('give that file before the others');
  });
});

describe('hands that look alike', () => {
  const walk = (...fields) => `${phh([99, 99, 99], 'p3 f, p1 f', [])}${fields.join('\n')}\n`;
  const many = (...hands) => saved(hands.map((hand, at) => `[${at + 1}]\n${hand}`).join('\n'), 'hands.phhs');
  const day = (number) => `time = 11:30:00\nday = ${number}\nmonth = 2\nyear = 2026`;

  test.each([
    ['another time', [walk(day(4)), walk(day(5))]],
    ['the same number on another day', [walk('hand = 1', day(4)), walk('hand = 1', day(5))]],
    ['the same number at another table', [walk('hand = 1', 'table = 1'), walk('hand = 1', 'table = 2')]],
    ['nothing at all to tell them apart', [walk(), walk()]],
  ])('stay distinct with %s, and each counts once', async (_, hands) => {
    const path = many(...hands);
    expect((await totalHistories([path, path])).hands).toMatchObject({ scored: 2, duplicate: 2 });
  });

  test('stay distinct if a player holds other cards, however many there are', async () => {
    const [first] = OWN.filter((text) => !text.includes('FLOP'));
    const cards = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
    const deals = cards.slice(0, 10).flatMap((low) => cards.slice(10).map((high) => `[${low} ${high}]`));
    const path = saved(deals.map((deal) => first.replace(/\[.. ..\]/, deal)).join(''));
    expect((await totalHistories([path, path])).hands).toMatchObject({ scored: 420, duplicate: 420 });
  });

  test('are not replayed by an id that fits both', async () => {
    const path = saved(session(1).join('') + session(1, { seed: 6 }).join(''));
    await expect(replayHand(path, { hand: 1 })).rejects.toThrow('several hands fit');
  });
});

describe("short deck's all-in EV goes by the rule of the table", () => {
  /** A set against a straight, all in on the flop. */
  const hand = (number, table, runout, stacks) => `[${number}]
variant = "NS"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ["d dh p1 9s9d", "d dh p2 JhTh", "p2 cc", "p1 cc", "d db 9h8c7d", "p1 cbr 198", "p2 cc", "p1 sm 9s9d", "p2 sm JhTh", ${runout}]
table = ${table}
hand = ${number}
finishing_stacks = ${stacks}
`;
  const shows = hand(1, 4, '"d db As", "d db Kc"', '[400, 0]');
  const hides = hand(2, 4, '"d db 8d", "d db Ks"', '[400, 0]');
  const elsewhere = hand(3, 5, '"d db 8d", "d db Ks"', '[400, 0]');
  const [trips, straight] = [true, false].map((tripsBeatStraight) => {
    const spot = { players: ['9s9d', 'JhTh'], board: '9h8c7d', game: 'shortdeck', tripsBeatStraight };
    return expect.closeTo(equitySync(spot).players[0].equity, 5);
  });
  const setOf = ({ players }) => players.find(({ cards }) => cards[0] === '9s');
  const equities = async (paths) => (await linesOf(paths)).map((line) => setOf(line).allInEquity);

  test('shown before the hand, after it, or in another file', async () => {
    expect(await equities(saved(shows + hides + elsewhere))).toEqual([trips, trips, straight]);
    expect(await equities([saved(elsewhere + hides), saved(shows)])).toEqual([straight, trips, trips]);
  });

  test('in parts that are stored and merged, and in a replay', async () => {
    const paths = [saved(hides), saved(shows)];
    const parts = await Promise.all(paths.map(async (path) => store(await linesOf(path))));
    expect(await linesOf(saved(parts.join('')))).toEqual(await linesOf(paths));
    expect(setOf(await replayHand(paths, { hand: 2 })).allInEquity).toEqual(trips);
  });
});

test.each([
  [{ site: 'partypoker', id: '101abc' }, 'Player', 1],
  [{ site: 'partypoker', id: '101' }, 'Player', 6],
  [{ site: 'ipoker' }, 'Player ', 1],
  [{ site: 'winamax' }, 'Incognito ', 1],
  [{ file: 'a.ohh' }, 'Player', 1],
  [{}, 'Player', 6],
])('numbered opponents in the lines of an earlier release are nobody: %o', async (keys, word, count) => {
  const [{ potType, ...line }] = await scoreText(OWN[0]);
  const players = line.players.map((player, at) => (player.hero ? player : { ...player, name: word + at }));
  const path = saved(store([{ ...line, ...keys, players }]));
  expect((await totalHistories(path)).players).toHaveLength(count);
  expect((await linesOf(path))[0].players.map(({ anonymous }) => anonymous)).not.toContain(true);
});
