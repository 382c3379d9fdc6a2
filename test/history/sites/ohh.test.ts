import { describe, expect, test } from 'vitest';
import { byName, scoreText } from '../../helpers/histories.js';
import { act, OHH } from '../documents.js';

async function scoreOne(text) {
  const hands = await scoreText(text);
  expect(hands).toHaveLength(1);
  return hands[0];
}

describe('Open Hand History', () => {
  test('a hand with an unsaid uncalled bet and two boards', async () => {
    const hand = await scoreOne(OHH);
    expect(hand).toMatchObject({
      site: 'elmroom',
      id: '9',
      zone: 'UTC',
      currency: 'EUR',
      allInStreet: 'flop',
      payoutMatches: true,
    });
    expect(hand.boards.map((board) => board.join(''))).toEqual(['2c7dJs3hKh', '2c7dJs4h5h']);
    expect([byName(hand), byName(hand, 'hero')]).toEqual([
      { Ann: -0.3, Bob: -0.3 },
      { Ann: true, Bob: false },
    ]);
    // Kings win with one king and no ace (2 × 41 runouts), or with both kings.
    expect(byName(hand, 'allInEquity').Bob).toBeCloseTo(83 / 990, 6);
  });

  test('objects may follow each other, or stand in an array', async () => {
    for (const text of [`${OHH}\n\n${OHH.slice(0, 99)}${OHH}`, `[${OHH},${OHH.slice(0, 99)},${OHH}]`]) {
      expect((await scoreText(text)).map(({ status }) => status)).toEqual(['scored', 'rejected', 'scored']);
    }
  });
});

/** Ann and Bob put in 5 each, and Bob's last bet of 0.2 is not called. */
function scoreWith({ fields = {}, pot = {}, win = {}, wins = [], actions = [] }) {
  const preflop = [act(0, 'Post SB', 1), act(1, 'Post BB', 2), act(0, 'Raise', 4), act(1, 'Call', 3)];
  const ohh = {
    ...JSON.parse(OHH).ohh,
    rounds: [
      { street: 'Preflop', actions: preflop },
      { street: 'Flop', cards: ['2c', '7d', 'Js'], actions: [act(1, 'Bet', 0.2), act(0, 'Fold'), ...actions] },
    ],
    pots: [{ amount: 10, rake: 0.5, player_wins: [{ player_id: 1, win_amount: 9.5, ...win }, ...wins], ...pot }],
    ...fields,
  };
  return scoreOne(JSON.stringify({ source: { by: '}' }, ohh }));
}

describe('by the specification', () => {
  test.each([
    ['a rake', {}, [-5, 4.5, 0.5]],
    ['no rake', { pot: { rake: null } }, [-5, 4.5, 0.5]],
    ['a pot with the uncalled bet', { pot: { amount: 10.2, rake: undefined } }, [-5, 4.3, 0.7]],
    ['a pot after rake', { pot: { amount: 9.5 } }, [-5, 4.5, 0.5]],
    ['a jackpot fee', { pot: { rake: 0.3, jackpot: 0.2 } }, [-5, 4.5, 0.5]],
    ['a bonus', { win: { bonus_amount: 20.005 } }, [-5, 24.505, 0.5]],
    ['adjustments', { actions: [act(0, 'Player Adjustment', 3), act(1, 'Player Adjustment', -1.25)] }, [-2, 3.25, 0.5]],
    ['a cash-out', { win: { cashout_amount: 7, cashout_fee: 0.1 } }, [-5, 2, 0.5]],
    ['a cash-out with no rake', { pot: { rake: undefined }, win: { cashout_amount: 7 } }, [-5, 2, 0.5]],
    ["the loser's cash-out", { pot: { rake: undefined }, wins: [{ player_id: 0, cashout_amount: 1 }] }, [-4, 4.5, 0.5]],
    ['money from the house', { actions: [act(null, 'Add to Pot', 1)], pot: { amount: 11, rake: 1.5 } }, [-5, 4.5, 1.5]],
    ['money from a player', { actions: [act(1, 'Add to Pot', 1)], pot: { amount: 11, rake: 1.5 } }, [-5, 3.5, 1.5]],
    ['numbers in quotes', { win: { player_id: '1', win_amount: '9.5' } }, [-5, 4.5, 0.5]],
  ])('with %s', async (_, changes, expected) => {
    const hand = await scoreWith(changes);
    expect(hand.reason ?? [byName(hand).Ann, byName(hand).Bob, hand.rake]).toEqual(expected);
  });

  test('a stated pot that the actions do not reach is no rake', async () => {
    expect((await scoreWith({ pot: { amount: 11, rake: undefined } })).reason).toContain('but the pot is 11');
  });

  test.each([
    [{ currency: 'PPC' }, { stakes: 'play', currency: null }],
    [{ currency: 'XPM' }, { stakes: 'play', currency: null }],
    [
      { tournament: true, tournament_info: { tournament_number: 88 } },
      { stakes: 'tournament', tournament: '88' },
    ],
    [
      { table_name: 'Oak', bet_limit: { bet_type: 'PL' } },
      { table: 'Oak', limit: 'pot-limit' },
    ],
    [{ start_date_utc: '2024-03-09T00:15:00+02:00' }, { time: '2024-03-08T22:15:00', zone: 'UTC' }],
    [{ start_date_utc: '2024-02-30T00:15:00Z' }, { time: null }],
    [{ flags: ['Anonymous'] }, { players: [{ anonymous: true }, { anonymous: true }] }],
    [{ flags: ['Observed'] }, { players: [{ hero: false }, { hero: false }] }],
  ])('the details %j', async (fields, details) => {
    expect(await scoreWith({ fields })).toMatchObject(details);
  });

  test('rounds and actions go by their numbers', async () => {
    const { ohh } = JSON.parse(OHH);
    const numbered = (list, key) => list.map((item, at) => ({ ...item, [key]: at })).reverse();
    ohh.rounds = numbered(ohh.rounds, 'id').map((round) => ({
      ...round,
      actions: numbered(round.actions, 'action_number'),
    }));
    expect(await scoreOne(JSON.stringify({ ohh }))).toEqual(await scoreOne(OHH));
  });
});
