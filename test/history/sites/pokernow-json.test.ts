import { expect, test } from 'vitest';
import { NAMES, playSession } from '../../../src/rules/session.js';
import { byName, scoreText } from '../../helpers/histories.js';
import { netsOf } from '../documents.js';

const TYPES = { check: 0, 'big-blind': 2, 'small-blind': 3, call: 7, bet: 8, raise: 8, fold: 11 };
const TURNS = { flop: 1, turn: 2, river: 3 };

function jsonOf({ number, hand, result, stacks }) {
  const shown = result.showdown ? result.pots[0].eligible : [];
  const payloads = hand.events.map(({ type, seat, to, amount, street, cards }) => {
    if (type === 'board') return { type: 9, turn: TURNS[street], run: 1, cards };
    return type === 'uncalled'
      ? { type: 16, seat: seat + 1, value: amount }
      : { type: TYPES[type], seat: seat + 1, value: amount ? to : undefined };
  });
  for (const seat of shown) payloads.push({ type: 12, seat: seat + 1, cards: hand.seat(seat).cards });
  for (const { seat, amount } of result.pots.flatMap(({ winners }) => winners))
    payloads.push({ type: 10, seat: seat + 1, value: amount });
  const players = stacks.map((stack, seat) => ({
    ...{ id: `id${seat}`, seat: seat + 1, name: NAMES[seat], stack },
    hand: seat === 1 || shown.includes(seat) ? hand.seat(seat).cards : undefined,
  }));
  const terms = {
    id: `h${number}`,
    gameType: 'th',
    bigBlind: 10,
    dealerSeat: hand.button + 1,
    startedAt: 1780000000000,
  };
  return { ...terms, players, events: payloads.map((payload) => ({ payload })) };
}

const exportOf = (hands, playerId = 'id1', indent = 0) =>
  JSON.stringify({ generatedAt: '2026-05-28T21:00:00.000Z', playerId, gameId: 'g', hands }, null, indent);
const PLAYED = [...playSession({ hands: 120, players: 4, seed: 5, game: 'holdem' })];

test.each([0, 2])('played hands keep their results, and the export names the hero (indent %d)', async (indent) => {
  const hands = await scoreText(exportOf(PLAYED.map(jsonOf), 'id1', indent), 5000);
  expect(hands.map((hand) => byName(hand))).toEqual(PLAYED.map(netsOf));
  expect(hands.every((hand) => hand.payoutMatches && byName(hand, 'hero')[NAMES[1]])).toBe(true);
  expect(hands[0]).toMatchObject({
    site: 'pokernow',
    id: 'h1',
    time: '2026-05-28T20:26:40',
    zone: 'UTC',
    bigBlind: 10,
  });
});

test('the hero may be named after the hands', async () => {
  const hands = await scoreText(JSON.stringify({ hands: PLAYED.map(jsonOf), playerId: 'id2' }, null, 1), 5000);
  expect(hands.map((hand) => byName(hand, 'hero')[NAMES[2]])).toEqual(PLAYED.map(() => true));
});

test('joined exports each have their hero, and one that is cut off loses one hand', async () => {
  const [first, second] = [PLAYED.slice(0, 2), PLAYED.slice(2, 4)].map((hands) => hands.map(jsonOf));
  const hands = await scoreText(`${exportOf(first, 'id0', 1)}\n${exportOf(second, 'id2', 1).slice(0, -200)}`);
  const heroes = hands.map(({ players, status }) => players.find(({ hero }) => hero)?.name ?? status);
  expect(heroes).toEqual([NAMES[0], NAMES[0], NAMES[2], 'rejected']);
});

/** Ann, Bob and Cy have 100 each. An event is `[type, seat, value]`. */
async function handOf(terms, events) {
  const players = ['Ann', 'Bob', 'Cy'].map((name, at) => ({ id: name, seat: at + 1, name, stack: 100 }));
  const payloads = events.map((event) =>
    Array.isArray(event) ? { type: event[0], seat: event[1], value: event[2] } : event,
  );
  const hand = {
    id: 'a',
    gameType: 'th',
    bigBlind: 10,
    dealerSeat: 3,
    ...terms,
    players,
    events: payloads.map((payload) => ({ payload })),
  };
  return (await scoreText(exportOf([hand])))[0];
}

const BLINDS = [
  [3, 1, 5],
  [2, 2, 10],
];
const FOLDS = [
  [11, 1],
  [11, 2],
];

test.each([
  ['cents', { cents: true }, [...BLINDS, [8, 3, 30], ...FOLDS, [16, 3, 20], [10, 3, 25]], [-0.05, -0.1, 0.15]],
  [
    'antes',
    { ante: 1 },
    [[1, 1, 1], [1, 2, 1], [1, 3, 1], ...BLINDS, [8, 3, 30], ...FOLDS, [16, 3, 20], [10, 3, 28]],
    [-6, -11, 17],
  ],
  ['a straddle', { straddleSeat: 3 }, [...BLINDS, [6, 3, 20], ...FOLDS, [16, 3, 10], [10, 3, 25]], [-5, -10, 15]],
  ['a dead blind', {}, [...BLINDS, [5, 3, 5], [8, 3, 30], ...FOLDS, [16, 3, 20], [10, 3, 30]], [-5, -10, 15]],
  ['a bounty', {}, [...BLINDS, [8, 3, 30], ...FOLDS, [16, 3, 20], [10, 3, 25], [18, 3, 40]], [-5, -10, 15]],
])('%s', async (_, terms, events, [Ann, Bob, Cy]) => {
  expect(byName(await handOf(terms, events))).toEqual({ Ann, Bob, Cy });
});

test('a second run shares the cards that were out', async () => {
  const board = (turn, run, ...cards) => ({ type: 9, turn, run, cards });
  const shows = [
    { type: 12, seat: 1, cards: ['Ah', 'As'] },
    { type: 12, seat: 2, cards: ['Kc', 'Kd'] },
  ];
  const play = [
    ...BLINDS,
    [11, 3],
    [7, 1, 10],
    [0, 2],
    board(1, 1, '2c', '7d', 'Js'),
    [8, 1, 90],
    [7, 2, 90],
    { type: 14 },
  ];
  const runs = [board(2, 1, '3h'), board(3, 1, '9h'), board(2, 2, 'Kh'), board(3, 2, '4c')];
  const hand = await handOf({}, [...play, ...shows, ...runs, [10, 1, 100], [10, 2, 100]]);
  expect([hand.boards[1], hand.payoutMatches]).toEqual([['2c', '7d', 'Js', 'Kh', '4c'], true]);
});

test('an event or a game that is not known is the reason for a refusal', async () => {
  expect((await handOf({}, [...BLINDS, [11, 3], [77, 1, 10], [11, 2], [10, 1, 20]])).reason).toContain(
    'event of type 77',
  );
  expect((await handOf({ gameType: 'zz' }, BLINDS)).reason).toContain('which game PokerNow calls "zz"');
});
