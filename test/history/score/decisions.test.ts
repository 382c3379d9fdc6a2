import { expect, test } from 'vitest';
import { NAMES, playSession } from '../../../src/rules/session.js';
import { writePhh, writePokerStars } from '../../../src/rules/write-history.js';
import { byName, scoreText } from '../../helpers/histories.js';
import { textOf } from '../sites/site-fixtures.js';
import { phh, session } from '../totals/sessions.js';

const RARE = ['steal', 'foldToSteal', 'foldToThreeBet', 'fourBet'];
const RUNOUT = 'd db 2c3d7h, d db 8c, d db 9d';

/** Each definition on its own, from the rules engine's events. */
function expectedOf({ hand: { events }, stacks, order }, seat) {
  const [flopAt = events.length, turnAt] = events.flatMap(({ type }, at) => (type === 'board' ? at : []));
  const isDecision = ({ type }) => ['fold', 'check', 'call', 'bet', 'raise'].includes(type);
  const isRaise = ({ type }) => type === 'raise' || type === 'bet';
  const preflop = events.slice(0, flopAt).filter(isDecision);
  const flop = events.slice(flopAt + 1, turnAt).filter(isDecision);
  const own = preflop.filter((event) => event.seat === seat);
  const before = (event) => preflop.slice(0, preflop.indexOf(event));
  const entries = (event) => before(event).filter(({ type }) => type !== 'fold' && type !== 'check');
  const couldRaise = (event, count) => {
    const raises = before(event).filter(isRaise);
    const isLive = (other) => !before(event).some((past) => past.seat === other && past.type === 'fold');
    const deep = [...stacks.keys()].filter((other) => isLive(other) && stacks[other] > raises.at(-1)?.to);
    return raises.length === count && deep.includes(seat) && deep.length > 1;
  };
  const [small, big] = order.length === 2 ? order.toReversed() : order;
  const isLate = (player) => player !== big && [small, ...order.slice(-2)].includes(player);
  const threeBet = own.find((event) => couldRaise(event, 1));
  const firstIn = own.find((event) => seat !== big && entries(event).length === 0);
  const againstSteal = own.find((event) => {
    const [first, second] = entries(event);
    return [small, big].includes(seat) && first && !second && isRaise(first) && isLate(first.seat);
  });
  const againstThreeBet = own.find(
    (event) => preflop.find(isRaise)?.seat === seat && before(event).filter(isRaise).length === 2,
  );
  const [bet, raise] = flop.filter(isRaise);
  const isCbet = bet && bet.seat === preflop.findLast(isRaise)?.seat;
  const answers = isCbet ? flop.slice(flop.indexOf(bet) + 1, raise ? flop.indexOf(raise) + 1 : undefined) : [];
  const moves = events
    .slice(flopAt)
    .filter((event) => isDecision(event) && event.seat === seat && event.type !== 'check');
  const raised = (event) => (event ? isRaise(event) : null);
  const folded = (event) => (event ? event.type === 'fold' : null);
  const firstOnFlop = flop.find((event) => event.seat === seat || isRaise(event));
  const couldCbet = preflop.findLast(isRaise)?.seat === seat && firstOnFlop?.seat === seat;
  return {
    stack: stacks[seat],
    vpip: own.length > 0 ? own.some((event) => event.type === 'call' || isRaise(event)) : null,
    pfr: own.length > 0 ? own.some(isRaise) : null,
    threeBet: raised(threeBet),
    rfi: raised(firstIn),
    steal: raised(isLate(seat) && firstIn),
    foldToSteal: folded(againstSteal),
    foldToThreeBet: folded(againstThreeBet),
    fourBet: raised(own.find((event) => couldRaise(event, 2))),
    foldToCbet: folded(answers.find((event) => event.seat === seat)),
    aggression: moves.filter(isRaise).length,
    aggressionChances: moves.length,
    cbet: couldCbet ? isRaise(firstOnFlop) : null,
    sawFlop: flopAt < events.length && own.every(({ type }) => type !== 'fold'),
  };
}

test.each([
  ['holdem', 6, 1000],
  ['holdem', 2, 300],
  ['omaha', 9, 100],
])('%s for %i: both forms give the decisions that the engine saw', async (game, players, hands) => {
  const played = [...playSession({ hands, players, seed: 11, game })];
  const expected = played.map((hand) => hand.order.map((seat) => ({ name: NAMES[seat], ...expectedOf(hand, seat) })));
  for (const write of [writePokerStars, writePhh]) {
    const scores = await scoreText(played.map(write).join(''));
    expect(scores.map((hand) => hand.players)).toMatchObject(expected);
  }
  for (const key of ['vpip', 'threeBet', 'cbet', 'rfi', 'foldToCbet', ...(hands > 500 ? RARE : [])]) {
    expect(new Set(expected.flat().map((player) => player[key]))).toEqual(new Set([true, false, null]));
  }
});

test.each([
  ['a walk is no chance', [99, 99, 99], 'p3 f, p1 f', 'vpip', [false, null, false]],
  ['nor is an all-in by a post', [99, 2, 99], `p3 cc, p1 f, ${RUNOUT}`, 'vpip', [false, null, true]],
  ['which still sees the flop', [99, 2, 99], `p3 cc, p1 f, ${RUNOUT}`, 'sawFlop', [false, true, true]],
  ['a stack that only calls cannot 3-bet', [6, 99, 99], 'p3 cbr 6, p1 f, p2 f', 'threeBet', [null, false, null]],
  ['nor can the last one with chips', [99, 99, 6], 'p3 cbr 6, p1 f, p2 f', 'threeBet', [false, null, null]],
  ['a limper can', [99, 99, 99], 'p3 cc, p1 cbr 8, p2 f, p3 cbr 20, p1 f', 'threeBet', [null, false, true]],
  [
    'a bet into the raiser takes the c-bet',
    [99, 99, 99],
    'p3 cbr 6, p1 cc, p2 f, d db 2c3d7h, p1 cbr 9, p3 f',
    'cbet',
    [null, null, null],
  ],
  [
    'the last raiser has it',
    [99, 99, 99],
    'p3 cbr 6, p1 cbr 18, p2 f, p3 cc, d db 2c3d7h, p1 cbr 9, p3 f',
    'cbet',
    [true, null, null],
  ],
])('%s', async (_, stacks, actions, key, expected) => {
  const [hand] = await scoreText(phh(stacks, actions));
  expect(hand.players.map((player) => player[key])).toEqual(expected);
});

test('a check that a room prints for a walk is no decision', async () => {
  const walk = session(200).find((text) => text.match(/: folds/g)?.length === 5 && !/calls|raises/.test(text));
  const [, name] = /^(\w+): posts big blind/m.exec(walk);
  const [hand] = await scoreText(walk.replace('Uncalled bet', `${name}: checks\nUncalled bet`));
  expect(byName(hand, 'vpip')[name]).toBe(null);
});

test('who saw the flop does not depend on whether the folds are printed', async () => {
  const text = textOf('888.txt').replace(/^(Alder|Cedar|Dale) folds\n/gm, '');
  const [, hand] = await scoreText(text);
  expect(byName(hand, 'sawFlop')).toEqual({ Cedar: false, Dale: false, Alder: true, Birch: true });
});
