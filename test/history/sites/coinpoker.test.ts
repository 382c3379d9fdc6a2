import { describe, expect, test } from 'vitest';
import { byName } from '../../helpers/histories.js';
import { scoreOne } from './samples.js';
import { changedHand, SHORT_ANTE } from './site-fixtures.js';

const [ANN, BOB, CY] = ['aaaa0001', 'bbbb0002', 'cccc0003'];

/** Ann (small blind, 10), Bob (big blind, 20), Cy (4) and Hero (button, 20), in the layout of 2026. */
function coin(body, total, game = 'NLH (₮0.50/₮1)') {
  const blinds = game.includes('Bomb') ? '' : 'Ann: posts small blind ₮0.50; Bob: posts big blind ₮1';
  const seats =
    'Seat 4: Hero (₮20 in chips); Seat 1: Ann (₮10 in chips); Seat 2: Bob (₮20 in chips); Seat 3: Cy (₮4 in chips)';
  const text = `CoinPoker Hand #7: ${game} 2026/06/07 20:09:05 CEST; Table '31' 6-max Seat #4 is the button; ${seats}; ${blinds}; *** HOLE CARDS ***; ${body}; *** SUMMARY ***; Total pot ${total}; `;
  return scoreOne(text.replaceAll('; ', '\n').replaceAll('Ann', ANN).replaceAll('Bob', BOB).replaceAll('Cy', CY));
}

const nets = (hand) => hand.players.map(({ net }) => net);
const BOARD =
  '*** FLOP *** [2c 7d Js]; *** TURN *** [2c 7d Js] [3h]; *** RIVER *** [2c 7d Js 3h] [9h]; *** SHOWDOWN ***';
const ACES_AND_KINGS = `Cy: folds; Hero: raises ₮2 to ₮3; Ann: ALLIN ₮9.50; Bob: folds; Hero: calls ₮7; ${BOARD}; Hero: shows [Ah As]; Ann: shows [Kc Kd]`;

test('opponents are nobody in particular', async () => {
  const hand = await coin(
    `Dealt to Hero [Ah As]; ${ACES_AND_KINGS}; Hero collected ₮20 from pot`,
    '₮21 | Rake ₮0.90 | Splash Fee ₮0.10',
  );
  expect(hand).toMatchObject({ currency: 'USDT', rake: 1, payoutMatches: true, allInStreet: 'preflop' });
  expect([byName(hand, 'anonymous')[ANN], byName(hand, 'hero').Hero]).toEqual([true, true]);
});

test.each([
  ['PLO 4', 'Ah As Kd Qd'],
  ['PLO 5', 'Ah As Kd Qd 2s'],
  ['PLO 6', 'Ah As Kd Qd 2s 3s'],
])('%s', async (game, cards) => {
  const body = `Dealt to Hero [${cards}]; Cy: folds; Hero: folds; Ann: folds; Bob: RETURN ₮0.50; Bob collected ₮1 from pot`;
  expect(await coin(body, '₮1 | Rake ₮0', `${game} (₮0.50/₮1)`)).toMatchObject({
    game: 'omaha',
    limit: 'pot-limit',
    bigBlind: 1,
  });
});

describe('a cash-out, which has no line', () => {
  test.each([
    ['the loser', 'Hero collected ₮20 from pot; Ann collected ₮3.60 from pot', [-6.4, -1, 0, 10], [0, 0, 0, 20]],
    ['the winner', 'Hero collected ₮16.10 from pot', [-10, -1, 0, 6.1], [0, 0, 0, 0]],
    ['a winner, for nearly the pot', 'Hero collected ₮19.50 from pot', [-10, -1, 0, 9.5], [0, 0, 0, 0]],
    ['both', 'Hero collected ₮16.10 from pot; Ann collected ₮3.60 from pot', [-6.4, -1, 0, 6.1], [0, 0, 0, 0]],
  ])('by %s', async (_, payouts, results, collected) => {
    const hand = await coin(`${ACES_AND_KINGS}; ${payouts}`, '₮21 | Rake ₮1');
    expect([nets(hand), hand.players.map((player) => player.collected), hand.rake]).toEqual([results, collected, 1]);
  });

  test('stands, though the summary names only the pot and its winner', async () => {
    const summary = '₮21 | Rake ₮1; Seat 4: Hero showed [Ah As] and won (₮20)';
    const hand = await coin(`${ACES_AND_KINGS}; Hero collected ₮16.10 from pot; Ann collected ₮3.60 from pot`, summary);
    expect(nets(hand)).toEqual([-6.4, -1, 0, 6.1]);
  });

  test('beside a side pot, a splash and two runs', async () => {
    const runs = [
      BOARD.replaceAll('*** F', '*** FIRST F').replaceAll('*** T', '*** FIRST T').replaceAll('*** R', '*** FIRST R'),
      '*** SECOND FLOP *** [Kh 5d 5s]; *** SECOND TURN *** [Kh 5d 5s] [4c]; *** SECOND RIVER *** [Kh 5d 5s 4c] [8c]',
    ];
    const body = [
      'SPLASH dropped ₮2; Cy: ALLIN ₮4; Hero: calls ₮4; Ann: ALLIN ₮9.50; Bob: folds; Hero: calls ₮6',
      ...runs,
      'Hero: shows [Ah As] (One Pair); Hero collected ₮6 from pot; Hero: shows [Ah As] (One Pair); Hero collected ₮6 from pot',
      'Ann: shows [Kc Kd]; Ann collected ₮6 from pot; Ann: shows [Kc Kd]; Ann collected ₮6 from pot',
      'Cy: shows [Qc Qd]; Cy collected ₮1.90 from pot',
    ];
    expect(nets(await coin(body.join('; '), '₮27 | Rake ₮1'))).toEqual([3, -1, -2.1, 3]);
  });

  test('may have a line after all, as on PokerStars', async () => {
    const summary = '₮21 | Rake ₮1; Seat 4: Hero showed [Ah As] and won (₮20)';
    const hand = await coin(`${ACES_AND_KINGS}; Hero cashed out the hand for ₮16.10`, summary);
    expect(nets(hand)).toEqual([-10, -1, 0, 6.1]);
  });

  test('by a loser who mucks', async () => {
    const body = `${ACES_AND_KINGS.replace('shows [Kc Kd]', 'mucks hand')}; Hero collected ₮20 from pot; Ann collected ₮3.60 from pot`;
    expect(nets(await coin(body, '₮21 | Rake ₮1'))).toEqual([-6.4, -1, 0, 10]);
  });

  test.each([
    ['the winner gets nothing', `${ACES_AND_KINGS}; Ann collected ₮3.60 from pot`],
    ['it is more than the pot', `${ACES_AND_KINGS}; Hero collected ₮21 from pot`],
    ['its line is repeated', `${ACES_AND_KINGS}; Hero collected ₮9 from pot; Hero collected ₮9 from pot`],
    ['its player has folded', `${ACES_AND_KINGS}; Hero collected ₮20 from pot; Bob collected ₮1 from pot`],
    ['its line is cut short', `${ACES_AND_KINGS}; Hero collected ₮2`],
    [
      'the actions fall short of the pot',
      `${ACES_AND_KINGS.replace('Bob: folds', 'Bob: calls ₮1; Bob: folds')}; Hero collected ₮16 from pot`,
    ],
    [
      'no cards were to come',
      `Cy: folds; Hero: calls ₮1; Ann: calls ₮0.50; Bob: checks; ${BOARD}; Ann: ALLIN ₮9; Bob: folds; Hero: calls ₮9; Hero: shows [Ah As]; Ann: shows [Kc Kd]; Hero collected ₮16 from pot`,
    ],
  ])('is not believed if %s', async (_, body) => {
    expect((await coin(body, '₮21 | Rake ₮1')).reason).toContain('do not add up');
  });
});

describe('a splash', () => {
  const THREE_WAY = `MEGA SPLASH dropped ₮5; Cy: ALLIN ₮4; Hero: calls ₮4; Ann: ALLIN ₮9.50; Bob: folds; Hero: calls ₮6; ${BOARD}`;

  test('goes to the winner of the main pot alone', async () => {
    const shows = 'Cy: shows [Ah As]; Ann: shows [Kc Kd]; Hero: shows [Qc Qd]';
    const hand = await coin(
      `${THREE_WAY}; ${shows}; Ann collected ₮12 from pot; Cy collected ₮12 from pot`,
      '₮30 | Rake ₮1',
    );
    expect([nets(hand), hand.pot, hand.payoutMatches]).toEqual([[2, -1, 13, -10], 30, true]);
  });

  test('is split with the pot', async () => {
    const shows = 'Cy: shows [Qc Qd]; Ann: shows [Ah Kd]; Hero: shows [Qh Qs]';
    const hand = await coin(
      `${THREE_WAY}; ${shows}; Hero collected ₮18 from pot; Cy collected ₮6 from pot`,
      '₮30 | Rake ₮1',
    );
    expect(nets(hand)).toEqual([-10, -1, 4.5, 10.5]);
  });

  test('does not cost the hero a hand in which its winner, an alias, cashes out', async () => {
    const shows = 'Cy: shows [Ah As]; Ann: shows [Kc Kd]; Hero: shows [Qc Qd]';
    const hand = await coin(
      `${THREE_WAY}; ${shows}; Ann collected ₮11.52 from pot; Cy collected ₮7 from pot`,
      '₮30 | Rake ₮1',
    );
    expect([nets(hand)[3], hand.payoutMatches]).toEqual([-10, null]);
  });

  test('is not paid twice where the payout has it', async () => {
    const hand = await coin(`SPLASH dropped ₮5; ${ACES_AND_KINGS}; Hero collected ₮25 from pot`, '₮26 | Rake ₮1');
    expect(nets(hand)).toEqual([-10, -1, 0, 15]);
  });
});

describe('the raise of a player who posted', () => {
  const FOLDED_OUT = 'Hero: folds; Ann: folds; Bob: folds; Cy: RETURN ₮2; Cy collected ₮2.50 from pot';
  const CALLED = `Hero: calls ₮3; Ann: folds; Bob: folds; *** FLOP *** [2c 7d Js]; Cy: checks; Hero: bets ₮5; Cy: folds; Hero: RETURN ₮5`;

  test.each([
    ['includes the post', `Cy: AUTOBB ₮1; Cy: raises ₮2 to ₮3; ${FOLDED_OUT}`, '₮2.50', [-0.5, -1, 1.5, 0]],
    ['leaves it out', `Cy: AUTOBB ₮1; Cy: raises ₮1 to ₮2; ${FOLDED_OUT}`, '₮2.50', [-0.5, -1, 1.5, 0]],
    [
      'leaves it out, and is called in full',
      `Cy: AUTOBB ₮1; Cy: raises ₮1 to ₮2; ${CALLED}; Hero collected ₮7.50 from pot`,
      '₮7.50',
      [-0.5, -1, -3, 4.5],
    ],
    [
      'leaves it out, and is called without it',
      `Cy: AUTOBB ₮1; Cy: raises ₮2 to ₮3; ${CALLED}; Hero collected ₮8.50 from pot`,
      '₮8.50',
      [-0.5, -1, -4, 5.5],
    ],
  ])('%s', async (_, body, pot, results) => {
    expect(nets(await coin(body, `${pot} | Rake ₮0`))).toEqual(results);
  });

  test('leaves it out after a call', async () => {
    const body = [
      'Hero: AUTOBB ₮1; Cy: raises ₮1 to ₮2; Hero: calls ₮1; Ann: raises ₮3 to ₮5; Bob: folds; Cy: folds',
      'Hero: raises ₮3 to ₮8; Ann: folds; Hero: RETURN ₮4; Hero collected ₮13 from pot',
    ];
    expect(nets(await coin(body.join('; '), '₮13 | Rake ₮0'))).toEqual([-5, -1, -2, 8]);
  });

  test('leaves it out for two players', async () => {
    const body = [
      'Cy: AUTOBB ₮1; Hero: AUTOBB ₮1; Cy: raises ₮1 to ₮2; Hero: raises ₮5 to ₮8; Ann: folds; Bob: folds; Cy: folds',
      'Hero: RETURN ₮6; Hero collected ₮7.50 from pot',
    ];
    expect(nets(await coin(body.join('; '), '₮7.50 | Rake ₮0'))).toEqual([-0.5, -1, -3, 4.5]);
  });

  test('leaves out a straddle', async () => {
    const body =
      'Hero: STRADDLE ₮2; Ann: calls ₮1.50; Bob: folds; Cy: folds; Hero: raises ₮2 to ₮4; Ann: folds; Hero: RETURN ₮4; Hero collected ₮5 from pot';
    expect(nets(await coin(body, '₮5 | Rake ₮0'))).toEqual([-2, -1, 0, 3]);
  });

  test.each(['₮2', '₮1.50'])('a straddle of %s from the small blind is a total or what was added', async (amount) => {
    const body = `Ann: STRADDLE ${amount}; Bob: folds; Cy: folds; Hero: folds; Ann: RETURN ₮1; Ann collected ₮2 from pot`;
    expect(nets(await coin(body, '₮2 | Rake ₮0'))).toEqual([1, -1, 0, 0]);
  });
});

test('a bomb pot deals its two boards street by street', async () => {
  const antes = ['Ann', 'Bob', 'Cy', 'Hero'].map((name) => `${name}: posts ante ₮2`).join('; ');
  const streets = [
    '*** FIRST FLOP *** [2c 7d Js]; *** SECOND FLOP *** [Kh 5d 5s]; Ann: ALLIN ₮8; Bob: folds; Cy: folds; Hero: calls ₮8',
    '*** FIRST TURN *** [2c 7d Js] [3h]; *** SECOND TURN *** [Kh 5d 5s] [4c]',
    '*** FIRST RIVER *** [2c 7d Js 3h] [9h]; *** SECOND RIVER *** [Kh 5d 5s 4c] [8c]',
    '*** FIRST SHOWDOWN ***; Hero: shows [Ah As]; Hero collected ₮11.50 from pot',
    '*** SECOND SHOWDOWN ***; Ann: shows [Kc Kd]; Ann collected ₮11.50 from pot',
  ];
  const hand = await coin([antes, ...streets].join('; '), '₮24 | Rake ₮1', 'NLH BombPot (₮0.50/₮1/₮2)');
  expect([nets(hand), hand.boards.length, hand.payoutMatches, hand.bigBlind]).toEqual([[1.5, -2, -2, 1.5], 2, true, 1]);
});

test("in a bomb pot, an all-in before the flop is a short player's ante", async () => {
  const antes = 'Ann: posts ante ₮5; Bob: posts ante ₮5; Cy: ALLIN ₮4; Hero: posts ante ₮5';
  const ending = 'Cy: shows [Ah As]; Hero: shows [Kc Kd]; Ann: mucks hand; Bob: mucks hand';
  const body = `${antes}; ${BOARD}; ${ending}; Cy collected ₮15 from pot; Hero collected ₮3 from pot`;
  const hand = await coin(body, '₮19 | Rake ₮1', 'NLH BombPot (₮0.50/₮1/₮5)');
  expect([nets(hand), hand.pot, byName(hand, 'vpip')[CY]]).toEqual([[-5, -5, 11, -2], 19, null]);
});

describe('the older layout', () => {
  const older = (body, total) =>
    scoreOne(
      `CoinPoker Hand #7: Hold'em No Limit (0.50/1.00 ) 2025/12/28 00:10:17 GMT; Table 'Elm' 7-max Seat #3 is the button; Seat 1: a folds (10.00 in chips); Seat 2: (Bob) 2 (20.00 in chips); Seat 3: Çy (20.00 in chips); Seat 5: Di 9 (5.00 in chips) out of hand; a folds: posts small blind 0.50; (Bob) 2: posts big blind 1.00; ${body}; *** SUMMARY ***; Total pot ${total}; Board [ ]; Game ended: 2025/12/28 00:10:50 GMT; `.replaceAll(
        '; ',
        '\n',
      ),
    );

  test('odd names, a straddle, noise, and a raise that stays in the pot', async () => {
    const body = [
      "Di 9: didn't post big blind; Çy: posts straddle 2.00; *** HOLE CARDS ***; a folds: activated time-bank (15 seconds)",
      'a folds: raises 10.00 and is all-in; (Bob) 2 has timed out; (Bob) 2: folds; Çy: disconnected; Çy: folds',
      'a folds collected 13.00 from pot',
    ];
    const hand = await older(body.join('; '), '13.00 | Rake 0.00');
    expect([byName(hand), hand.currency]).toEqual([{ 'a folds': 3, '(Bob) 2': -1, Çy: -2 }, 'USDT']);
  });

  test('a walk may be paid whole', async () => {
    const hand = await older('Çy: folds; a folds: folds; (Bob) 2 collected 1.50 from pot', '1.50 | Rake 0.00');
    expect(nets(hand)).toEqual([-0.5, 0.5, 0]);
  });

  test('a cancelled hand is skipped', async () => {
    expect((await older('*** HAND CANCELLED ***', '0.00 | Rake 0.00')).status).toBe('skipped');
  });
});

test.each([
  ['1075', 1380],
  ['575', 1380],
  ['900', undefined],
])('in the older layout, an all-in raise of %s is settled by the stack', async (amount, net) => {
  expect(byName(await changedHand('coinpoker-older.txt', SHORT_ANTE, ['raises 1175', `raises ${amount}`])).Birch).toBe(
    net,
  );
});
