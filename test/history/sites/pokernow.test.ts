import { describe, expect, test } from 'vitest';
import { chunksOf } from '../../../src/history/read/chunks.js';
import { lineOf } from '../../../src/history/score/lines.js';
import { scoreChunk } from '../../../src/history/score/score-chunk.js';
import { playSession } from '../../../src/rules/session.js';
import { byName, scoreText } from '../../helpers/histories.js';
import { netsOf, pokerNowEntries, pokerNowLog } from '../documents.js';

const session = (hands, game = 'holdem') => [...playSession({ hands, players: 5, seed: 4, game })];
const PLAYED = session(60);
const LOG = pokerNowLog(PLAYED.flatMap(pokerNowEntries));

test.each(['holdem', 'omaha', 'omaha-hilo'])('a log of %s gives what was played, oldest first', async (game) => {
  const played = session(game === 'holdem' ? 200 : 40, game);
  const log = pokerNowLog(played.flatMap(pokerNowEntries));
  const hands = await scoreText(log, 5000);
  expect(hands.map((hand) => byName(hand))).toEqual(played.map(netsOf));
  const lines = log.split('\n');
  for (const [at, hand] of hands.entries()) {
    expect(hand).toMatchObject({ site: 'pokernow', game, bigBlind: 10, rake: 0, payoutMatches: true, zone: 'UTC' });
    expect(lines[hand.line - 1]).toContain(`starting hand #${hand.id} `);
    expect(hand.players.filter(({ hero }) => hero)).toMatchObject([
      { name: 'Hero', cards: played[at].hand.seat(0).cards },
    ]);
  }
});

describe('saved again by a spreadsheet', () => {
  const ROW = /^(".*"),(.*),(\d+)$/gm;
  const results = async (text) => (await scoreText(text)).map(({ line, ...hand }) => hand);
  const [header, ...rows] = LOG.trimEnd().split('\n');

  test.each([
    ['semicolons', LOG.replace(ROW, '$1;$2;$3').replace('entry,at,order', 'sep=;\nEntry;At;Order')],
    [
      'tabs and no quotes',
      LOG.replace(ROW, '$1\t$2\t$3')
        .replace(header, 'entry\tat\torder')
        .replace(/^"([^"]*)"\t/gm, '$1\t'),
    ],
    [
      'a title and empty rows',
      `Friday's game,,\n,,\n${LOG.replaceAll('\n"Flop', '\n,,\n\n"Flop')},,\n`.replaceAll('\n', '\r\n'),
    ],
    ['columns moved and added', LOG.replace(ROW, '$3,x,$1,$2').replace(header, 'order,note,entry,at')],
    ['no header', rows.join('\n')],
    ['a rounded order', LOG.replace(ROW, '$1,$2,1.76738E+14')],
    ['times with an offset', LOG.replaceAll('T19:', 'T21:').replaceAll('Z,', '+02:00,')],
    ['local times', LOG.replace(ROW, '$1,02/01/2026 19:00,$3')],
    ['oldest first', [header, ...rows.toReversed()].join('\n').replace(ROW, '$1,$2,"1,76738E+14"')],
    ['sorted by entry', [header, ...rows.toSorted()].join('\n')],
    ['two rows swapped', [header, ...rows.toSpliced(40, 2, rows[41], rows[40])].join('\n')],
    ['an ending moved', [header, ...rows.slice(1), rows[0]].join('\n')],
    ['each row in one cell', LOG.replace(ROW, (row) => `"${row.replaceAll('"', '""')}"`)],
    [
      'each row in one cell, and quotes only where needed',
      LOG.replace(/^"(.*)",(.*)$/gm, (_, entry, rest) =>
        entry.includes('"') ? `"${entry},${rest}"` : `${entry},${rest}`,
      ),
    ],
    ['guarded formulas', LOG.replaceAll('"-- ', `"'-- `)],
    ['garbled suits', LOG.replace(/[♣♦♥♠]/g, (suit) => `â™${'£¦¥\u00a0'['♣♦♥♠'.indexOf(suit)]}`)],
  ])('with %s, it reads the same', async (_, text) => {
    expect(await results(text)).toEqual(await results(LOG));
  });

  test('logs of the same time that are joined without a header are not mixed', async () => {
    const hands = await scoreText(`${LOG}${rows.join('\n')}`);
    expect(hands.map((hand) => byName(hand))).toEqual([...PLAYED, ...PLAYED].map(netsOf));
  });

  test('in a code page, it loses the cards but not the results', async () => {
    const hands = await scoreText(LOG.replace(/[♣♦♥♠]/g, '?'));
    expect(hands.map((hand) => byName(hand))).toEqual(PLAYED.map(netsOf));
  });
});

const [ANN, BOB, CY] = ['"Ann, "A" 🂡 @ a1"', '"Bob @ b-2"', '"Cy folds @ c_3"'];
const START = [
  `-- starting hand #7 (id: k9)  (No Limit Texas Hold'em) (dealer: ${CY}) --`,
  `Player stacks: #1 ${ANN} (10.00) | #4 ${BOB} (10.00) | #10 ${CY} (10.00)`,
];
const BLINDS = [`${ANN} posts a small blind of 0.25`, `${BOB} posts a big blind of 0.50`];
const END = '-- ending hand #7 --';
const WALK = [
  ...START,
  ...BLINDS,
  `${CY} folds`,
  `${ANN} folds`,
  `Uncalled bet of 0.25 returned to ${BOB}`,
  `${BOB} collected 0.50 from pot`,
  END,
];
const scoreRows = (...entries) => scoreText(pokerNowLog(entries));
const nets = (hand) => hand.reason ?? hand.players.map(({ net }) => net);

describe('rows', () => {
  test('dead and missed blinds, a straddle over a blind, and rows that move no chips', async () => {
    const hands = await scoreRows(
      'The admin approved the player "Di @ d4" participation with a stack of 10.00.',
      ...START,
      ...BLINDS,
      `${CY} posts a missing small blind of 0.25`,
      `${CY} posts a missed big blind of 0.50`,
      `${CY} posts a straddle of 1.00`,
      'Game Config Changes\n* Run it twice: "ask"\n',
      '"Di @ d4" chooses to not run it twice.',
      `${ANN} folds`,
      '"Bob @ logged-in" calls 1.00',
      `${CY} checks`,
      'Flop:  [2♣, 7♦, J♠]',
      `${BOB} folds`,
      `${CY} collected 2.50 from pot`,
      END,
      `${CY} shows a 7♣.`,
      `${CY} shows a 2♦.`,
      `${BOB} paid 1.00 for the 7-2 bounty to ${CY}`,
      `${CY} collected 1.00 from the 7-2 bounty`,
      'Undealt cards: 2♣, 7♦, J♠ [4♥, 9♥]',
    );
    expect(hands.map(nets)).toEqual([[-0.25, -1, 1.25]]);
    expect(hands[0]).toMatchObject({ id: 'k9', limit: 'no-limit', boards: [['2c', '7d', 'Js']] });
    expect(byName(hands[0], 'cards')).toEqual({ 'Ann, "A" 🂡': null, Bob: null, 'Cy folds': ['7c', '2d'] });
  });

  test('a bomb pot on two boards, which is no voluntary play', async () => {
    const street = (name, first, second) => [
      `${name}: ${first}`,
      `${name} (second board): ${second}`,
      `${ANN} checks`,
      `${BOB} checks`,
    ];
    const [, hand] = await scoreRows(
      ...WALK,
      ...START,
      `${ANN} posts a bet of 2.00 (bomb pot bet)`,
      ...[BOB, CY].map((who) => `${who} calls 2.00 (bomb pot bet)`),
      ...street('Flop', '[2♣, 7♦, J♠]', '[K♥, 9♥, 3♦]'),
      `${CY} folds`,
      ...street('Turn', '2♣, 7♦, J♠ [4♥]', 'K♥, 9♥, 3♦ [5♠]'),
      ...street('River', '2♣, 7♦, J♠, 4♥ [10♦]', 'K♥, 9♥, 3♦, 5♠ [8♣]'),
      `${ANN} shows a A♣, A♦.`,
      `${BOB} shows a K♣, K♦.`,
      `${ANN} collected 3.00 from pot with Pair, A's (combination: A♣, A♦, J♠, 10♦, 7♦)`,
      `${BOB} collected 3.00 from pot with Three of a Kind, K's on the second board`,
      END,
    );
    expect([nets(hand), hand.boards.length, hand.payoutMatches, hand.bigBlind]).toEqual([[1, 1, -2], 2, true, 0.5]);
    expect(hand.players.some(({ vpip }) => vpip)).toBe(false);
  });

  const RUN_OUT = ['Flop:  [2♣, 7♦, J♠]', 'Turn: 2♣, 7♦, J♠ [4♥]', 'River: 2♣, 7♦, J♠, 4♥ [10♦]'];

  test.each([
    ['returned', [`Uncalled bet of 0.56 returned to ${BOB}`], '0.08'],
    ['paid as a pot', [`Uncalled bet of 0.50 returned to ${BOB}`], '0.14'],
  ])('heads-up, the part of an ante that is not matched may be %s', async (_, returns, won) => {
    const hands = await scoreRows(
      START[0],
      `Player stacks: #1 ${ANN} (0.04) | #4 ${BOB} (10.00)`,
      `${ANN} posts an ante of 0.04 and go all in `,
      `${BOB} posts an ante of 0.10`,
      BLINDS[1],
      ...returns,
      ...RUN_OUT,
      `${BOB} collected ${won} from pot`,
      END,
    );
    expect(hands.map((hand) => hand.reason ?? byName(hand).Bob)).toEqual([0.04]);
  });

  test('antes, a straddle from the blind, a side pot and two runs, under a header without brackets', async () => {
    const [hand] = await scoreRows(
      "-- starting hand #7 (id: k9) No Limit Texas Hold'em (dead button) --",
      `Player stacks: #1 ${ANN} (3.10) | #4 ${BOB} (10.00) | #10 ${CY} (20.00)`,
      ...[ANN, BOB, CY].map((who) => `${who} posts an ante of 0.10`),
      'Dead Small Blind',
      BLINDS[1],
      `${BOB} posts a straddle of 1.00`,
      `${CY} raises to 19.90 and go all in`,
      `The admin updated the player ${ANN} stack from 3.10 to 50.00.`,
      "The game's big blind was changed from 0.50 to 2.00.",
      `${ANN} calls 3.00 and go all in`,
      `${BOB} calls 9.90 and go all in`,
      `Uncalled bet of 10.00 returned to ${CY}`,
      ...[`${ANN} shows a A♣, A♦.`, `${BOB} shows a K♣, K♦.`, `${CY} shows a Q♣, Q♦.`],
      ...RUN_OUT,
      'Flop (second run):  [Q♥, 3♦, 3♠]',
      'Turn (second run): Q♥, 3♦, 3♠ [8♥]',
      'River (second run): Q♥, 3♦, 3♠, 8♥ [9♦]',
      `${ANN} collected 4.65 from pot with Pair, A's`,
      `${BOB} collected 6.90 from pot with Pair, K's`,
      `${CY} collected 4.65 from pot with Full House on the second run`,
      `${CY} collected 6.90 from pot with Full House on the second run`,
      END,
    );
    expect(byName(hand)).toEqual({ 'Ann, "A" 🂡': 1.55, Bob: -3.1, 'Cy folds': 1.55 });
    expect(hand).toMatchObject({ id: 'k9', limit: 'no-limit', bigBlind: 0.5, pot: 23.1, payoutMatches: true });
  });

  test('a walk without a small blind has no pot, but must have its ending', async () => {
    const walk = [...START, 'Dead Small Blind', BLINDS[1], `${CY} folds`, `${ANN} folds`];
    const ending = [`Uncalled bet of 0.50 returned to ${BOB}`, END];
    const hands = await scoreRows(...walk, ...ending, ...walk.slice(0, -1));
    expect(hands.map(nets)).toEqual([[0, 0, 0], expect.stringContaining('cut off')]);
  });

  test('somebody who is not seated may show, but not play', async () => {
    const [shows] = await scoreRows(...WALK, '"Di @ d4" shows a 7♣.');
    const [calls] = await scoreRows(...WALK.toSpliced(4, 0, '"Di @ d4" calls 0.50'));
    expect([nets(shows), nets(calls)]).toEqual([[-0.25, 0.25, 0], expect.stringContaining('nobody is seated')]);
  });

  test('a short big blind does not lower the stakes', async () => {
    const short = WALK.map((row) =>
      row.replace('of 0.50', 'of 0.30 and go all in ').replace('bet of 0.25', 'bet of 0.05'),
    );
    expect(await scoreRows(...short)).toMatchObject([{ status: 'scored', bigBlind: 0.5 }]);
  });

  test.each([
    [[`Uncalled bet of 0.15 returned to ${ANN}`, `${BOB} collected 0.20 from pot`], 0.1],
    [[`${ANN} collected 0.15 from pot`, `${BOB} collected 0.20 from pot`], 0.1],
    [[`${BOB} collected 0.35 from pot`], 0.25],
  ])('a small blind who folds to a shorter all-in loses what the log says (%#)', async (payouts, lost) => {
    const posts = [BLINDS[0], `${BOB} posts a big blind of 0.10 and go all in `];
    const hands = await scoreRows(...START, ...posts, `${CY} folds`, `${ANN} folds`, ...payouts, END);
    expect(hands.map(nets)).toEqual([[-lost, lost, 0]]);
  });

  test("if two players have shown the downloader's cards, a hand's own show decides", async () => {
    const shownBy = (who) => [...WALK.toSpliced(2, 0, 'Your hand is 9♠, 10♠'), `${who} shows a 9♠.`];
    const hands = await scoreRows(...shownBy(BOB), ...shownBy(CY));
    expect(hands.map(({ players }) => players.find(({ hero }) => hero)?.name)).toEqual(['Bob', 'Cy folds']);
  });

  test('two players with one name keep their ids', async () => {
    const [hand] = await scoreRows(...WALK.map((row) => row.replaceAll('Cy folds', 'Bob')));
    expect(byName(hand)).toMatchObject({ 'Bob @ b-2': 0.25, 'Bob @ c_3': 0 });
  });

  test('a hand that has lost a row is rejected or keeps its results, and costs no other', async () => {
    for (const at of WALK.keys()) {
      const hands = await scoreRows(...WALK, ...WALK.toSpliced(at, 1), ...WALK);
      expect(hands).toHaveLength(3);
      for (const hand of hands) if (hand !== hands[1] || !hand.reason) expect(nets(hand)).toEqual([-0.25, 0.25, 0]);
    }
  });

  test('another game is skipped', async () => {
    expect(await scoreRows(...WALK.map((row) => row.replace("Texas Hold'em", 'Pineapple')))).toMatchObject([
      { status: 'skipped' },
    ]);
  });

  test('a hero who never shows gets their cards once named, unless they show others', async () => {
    const cardsOf = async (name) => {
      const found = [];
      const text = [pokerNowLog([...WALK.toSpliced(2, 0, 'Your hand is 9♠, 10♠'), `${CY} shows a 2♦.`])];
      for await (const chunk of chunksOf({ name: 'log', text }, [name]))
        await scoreChunk(chunk, (hand) => found.push(lineOf(hand)));
      return byName(found[0], 'cards')[name];
    };
    expect([await cardsOf('Bob'), await cardsOf('Cy folds')]).toEqual([['9s', 'Ts'], ['2d']]);
  });
});
