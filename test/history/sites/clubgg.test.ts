import { expect, test } from 'vitest';
import { byName } from '../../helpers/histories.js';
import { scoreOne } from './samples.js';

/** Ann (30), Bob (5,000) and Hero (5,000), at a table without a name or a button. */
function clubGg(game, body, summary) {
  const text = [
    `Poker Hand #tour_7: Tournament #41, ${game} - Level4(100/200) - 2026/03/14 19:10:05`,
    "Table '' 8-max Seat #0 is the button; Seat 1: Ann (30 in chips); Seat 2: Bob (5,000 in chips); Seat 3: Hero (5,000 in chips)",
    `Ann: posts the ante 30; Bob: posts the ante 50; Hero: posts the ante 50; ${body}; *** SUMMARY ***; ${summary}; `,
  ];
  return scoreOne(text.join('; ').replaceAll('; ', '\n'));
}

test('five-card Omaha in a tournament that is named after another game, with a player all in on the ante', async () => {
  const body = [
    'Bob: posts big blind 200; *** HOLE CARDS ***; Dealt to Hero [2h 3s 4d 8c 8s]; Hero: folds',
    'Uncalled bet (200) returned to Bob; Ann: shows [Ah As Kd 5c 6c]; Bob: shows [Qh Qs 4c 4s Td]',
    '*** FLOP *** [2c 7d Js]; *** TURN *** [2c 7d Js] [3h]; *** RIVER *** [2c 7d Js 3h] [9h]; *** SHOWDOWN ***',
    'Ann collected 90 from pot; Bob collected 40 from pot',
  ];
  const hand = await clubGg(
    'ערב (NLH) 大赛, 2 PLO Pot Limit',
    body.join('; '),
    'Total pot 130; Seat 1: Ann(small blind)won (90)',
  );
  expect(byName(hand)).toEqual({ Ann: 60, Bob: -10, Hero: -50 });
  expect(hand).toMatchObject({ game: 'omaha', limit: 'pot-limit', bigBlind: 200, table: null, payoutMatches: true });
});

test('a bomb pot on two boards', async () => {
  const body = [
    '*** HOLE CARDS ***; *** FIRST FLOP *** [2c 7d Js]; *** SECOND FLOP *** [Kh 5d 5s]; Bob: bets 1,000; Hero: calls 1,000',
    '*** FIRST TURN *** [2c 7d Js] [3h]; *** SECOND TURN *** [Kh 5d 5s] [4c]; Bob: checks; Hero: checks',
    '*** FIRST RIVER *** [2c 7d Js 3h] [9h]; *** SECOND RIVER *** [Kh 5d 5s 4c] [8c]; Bob: checks; Hero: checks',
    'Ann: shows [Qh Qs]; Bob: shows [Ah As]; Hero: shows [Kc Kd]',
    '*** FIRST SHOWDOWN ***; Bob collected 1,065 from pot; *** SECOND SHOWDOWN ***; Hero collected 1,065 from pot',
  ];
  const hand = await clubGg('Bombs NLH No Limit', body.join('; '), 'Total pot 2,130');
  expect([byName(hand), hand.payoutMatches]).toEqual([{ Ann: -30, Bob: 15, Hero: 15 }, true]);
});
