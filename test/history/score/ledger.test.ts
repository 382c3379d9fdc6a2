import { describe, expect, test } from 'vitest';
import { byName, fixture } from '../../helpers/histories.js';
import { ALL_IN, KINGS_WIN, SIDE_POT, STEAL, scoreOne, stars } from '../sites/samples.js';

describe('all-in EV and the audit', () => {
  test.each([
    ['uncalled-bet.txt', { Birch: [-12.4, -6.8756], Alder: [11.8, 6.2756] }],
    ['run-twice.txt', { Birch: [-1, -4.6242], Alder: [-1, 2.6242] }],
    ['cash-out.txt', { Birch: [-30, -20.7727], Alder: [18.29, 18.7727] }],
    ['side-pot-flop.txt', { Birch: [20.45, 11.4128], Cedar: [4, -2.5001], Alder: [-25, -9.4627], Dale: [-1.5, -1.5] }],
    ['betting-closes-on-turn.txt', { Birch: [20.45, -3.475], Cedar: [4, 27.925], Alder: [-25, -25] }],
    ['betting-closes-on-river.txt', { Birch: [20.45, 20.45], Cedar: [4, 4], Alder: [-25, -25] }],
    ['action-words-in-names.txt', { 'never folds': [3.95, 3.95], 'calls $9': [-0.5, -0.5], never: [-3.8, -3.8] }],
  ])('%s', async (name, results) => {
    const hand = await scoreOne(fixture(name));
    expect(Object.fromEntries(hand.players.map(({ name, net, evNet }) => [name, [net, evNet]]))).toMatchObject(results);
    expect(hand.payoutMatches).toBe(true);
  });

  test('a line has every field, and its fingerprint never changes', async () => {
    const { players, ...hand } = await scoreOne(SIDE_POT);
    expect(hand).toEqual({
      potType: 'raised',
      ...{ schema: 1, file: 'text', line: 1, id: '11', site: 'pokerstars', game: 'holdem', status: 'scored' },
      ...{
        fingerprint: '8e88efd66ccb3e3a',
        time: '2024-03-09T20:15:00',
        zone: 'ET',
        stakes: 'cash',
        currency: 'USD',
        bigBlind: 0.5,
      },
      ...{ limit: 'no-limit', table: 'Quarry', tournament: null },
      ...{ allInStreet: 'flop', boards: [['Qh', '8h', '3c', '2h', '3d']], pot: 61.5, rake: 2.05, payoutMatches: true },
    });
    expect(players[0]).toEqual({
      ...{ name: 'Birch', position: 'SB', hero: false, anonymous: false, cards: ['8c', '8d'], showdown: true },
      ...{ hand: 'Full house, eights over threes', allInEquity: expect.closeTo(635 / 903, 6) },
      ...{ stack: 10, vpip: true, pfr: false, threeBet: false, cbet: null, sawFlop: true },
      ...{ rfi: null, steal: null, foldToSteal: null, foldToThreeBet: null, fourBet: null, foldToCbet: null },
      ...{ aggression: 1, aggressionChances: 1 },
      ...{ invested: 10, collected: 30.45, net: 20.45, evNet: 11.4128 },
    });
  });

  test('a pot paid to the worse hand is counted as paid, and flagged', async () => {
    const hand = await scoreOne(fixture('wrong-player-paid.txt'));
    expect([hand.payoutMatches, byName(hand).Alder]).toEqual([false, 4]);
  });

  test.each([
    [[1, 1, 1.02], true],
    [[1.06, 0.98, 0.98], false],
  ])('all the odd chips may go to one winner: %j', async (shares, matches) => {
    const board = '*** FLOP *** [Ah Kd Qc]; *** TURN *** [Ah Kd Qc] [Js]; *** RIVER *** [Ah Kd Qc Js] [Th]';
    const cards = { Cy: '2c 2d', Bob: '3c 3d', Ann: '4c 4d' };
    const ends = Object.entries(cards).map(
      ([name, held], at) => `${name}: shows [${held}]; ${name} collected $${shares[at]} from pot`,
    );
    const body = `Cy: calls $1; Ann: calls $0.50; Bob: checks; ${board}; ${ends.join('; ')}`;
    const hand = await scoreOne(stars(body, 'Total pot $3.02 | Rake $0', { posts: 'Cy: posts the ante $0.02' }));
    expect(hand.payoutMatches).toBe(matches);
  });

  test('with a live hand unknown there is no audit and no EV', async () => {
    const hand = await scoreOne(
      SIDE_POT.replace(/Alder: shows.*/, 'Alder: mucks hand').replace(/Alder showed.*/, 'Alder mucked'),
    );
    expect([hand.payoutMatches, hand.allInStreet, byName(hand, 'evNet')]).toEqual([null, null, byName(hand)]);
  });

  test('checks that are printed after an all-in do not move it', async () => {
    const hand = await scoreOne(
      stars(
        `${ALL_IN}; ${KINGS_WIN}; Bob: checks; Cy: checks; Bob collected $100.50 from pot`,
        'Total pot $100.50 | Rake $0',
      ),
    );
    expect([hand.allInStreet, byName(hand, 'allInEquity').Cy]).toEqual(['preflop', expect.closeTo(0.8126, 4)]);
  });

  test('short deck follows the room on trips and straights', async () => {
    const title = "PokerStars Hand #7:  6+ Hold'em No Limit ($0.50/$1 USD)";
    const showdown = `${ALL_IN}; *** FLOP *** [Kh Qd Js]; *** TURN *** [Kh Qd Js] [Th]; *** RIVER *** [Kh Qd Js Th] [6h]`;
    const paying = (name) =>
      scoreOne(stars(`${showdown}; ${name} collected $100.50 from pot`, 'Total pot $100.50 | Rake $0', { title }));
    const [straight, trips] = [await paying('Cy'), await paying('Bob')];
    expect([straight.payoutMatches, trips.payoutMatches]).toEqual([true, true]);
    expect(byName(trips, 'allInEquity').Bob).toBeGreaterThan(byName(straight, 'allInEquity').Bob);
  });
});

describe('the ledger', () => {
  test.each([
    ['returned in a line', 'Uncalled bet ($2) returned to Cy; Cy collected $2.50 from pot', '2.50'],
    ['returned in silence', 'Cy collected $2.50 from pot', '2.50'],
    ['paid with the pot', 'Cy collected $4.50 from pot', '4.50'],
  ])('an uncalled bet that is %s', async (_, ending, pot) => {
    const hand = await scoreOne(stars(`${STEAL}; ${ending}`, `Total pot $${pot} | Rake $0`));
    expect([hand.pot, byName(hand), byName(hand, 'invested').Cy]).toEqual([2.5, { Ann: -0.5, Bob: -1, Cy: 1.5 }, 1]);
  });

  test.each([
    ['Cy: posts small & big blinds $1.50', 3, 1.5],
    ['Cy: posts small blind $0.50', 3, 1.5],
    ['Cy: posts the ante $1', 3.5, 1.5],
    ['STP added: $2', 4.5, 3.5],
  ])('dead money is no part of a bet: %s', async (posts, pot, net) => {
    const body = `${STEAL}; Uncalled bet ($2) returned to Cy; Cy collected $${pot} from pot`;
    expect(byName(await scoreOne(stars(body, `Total pot $${pot} | Rake $0`, { posts }))).Cy).toBe(net);
  });

  test('a rake that is not printed is implied only if it is believable', async () => {
    const paid = (amount) =>
      scoreOne(
        stars(`${STEAL}; Uncalled bet ($2) returned to Cy; Cy collected $${amount} from pot`, 'Total pot $2.50'),
      );
    expect((await paid(2.38)).rake).toBe(0.12);
    for (const amount of [2, 2.51]) expect((await paid(amount)).reason).toContain('do not add up');
  });
});
