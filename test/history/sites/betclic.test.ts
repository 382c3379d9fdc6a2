import { expect, test } from 'vitest';
import { byName } from '../../helpers/histories.js';
import { scoreOne } from './samples.js';

/** Ann (small blind, 4), Hero (big blind, 20) and Cy (button, 20), who is the hero. */
function betclic(pot, body, summary) {
  const text = [
    "*** HEADER ***; Site: Betclic.fr; Game Mode: Cash Game; Game Type: NL Texas Hold'em; Hand ID: 01A",
    `Date & Time: 2026-03-14 19:40:05 (UTC); Blinds: €0.50/€1.00; Total Pot: €${pot}; Rake: €1.00; *** PLAYERS ***`,
    'Seat 1: Ann (2) (€4.00) [SB]; Seat 2: Hero (€20.00) [BB]; Seat 3: Cy wins (€20.00) [BTN Hero]',
    '*** HOLE CARDS ***; Ann (2): [Ah As]; Cy wins: [Kc Kd]; *** PRE-FLOP ***; @Ann (2): Posts SB €0.50; @Hero: Posts BB €1.00',
    `${body}; *** SHOWDOWN ***; Ann (2) shows [Ah As] (Pair) [Ah As Js 9h 7d]; Cy wins shows [Kc Kd] (Pair) [Kc Kd Js 9h 7d]`,
    `*** SUMMARY ***; ${summary}; ; ------------; `,
  ];
  return scoreOne(text.join('; ').replaceAll('; ', '\n').replaceAll('@', '19:40:05 - '));
}

const PLAY = [
  '@Cy wins: Raises to €6.00; @Ann (2): Calls €3.50 and is all-in; @Hero: Calls €5.00; *** FLOP *** [2c 7d Js]',
  '@Hero: Checks; @Cy wins: Bets €5.00; @Hero: Folds; *** TURN *** [2c 7d Js 3h]; *** RIVER *** [2c 7d Js 3h 9h]',
].join('; ');
const wins = (side) => `Ann (2) wins main pot of €11.00; Cy wins wins 1st side pot of €${side}`;
const NETS = { 'Ann (2)': 7, Hero: -6, 'Cy wins': -2 };

test.each([
  ['inside', 21, 9],
  ['outside', 16, 4],
])('an uncalled bet beside an all-in may be %s the pot', async (_, pot, side) => {
  const hand = await betclic(pot, PLAY, wins(side));
  expect([byName(hand), hand.pot, hand.payoutMatches]).toEqual([NETS, 16, true]);
  expect(byName(hand, 'hero')).toEqual({ 'Ann (2)': false, Hero: false, 'Cy wins': true });
});

test.each(['Sits out', 'Sits in', 'Disconnected', 'Reconnected'])('%s is noise, from anybody', async (words) => {
  const noise = `@Hero: ${words}; @Di 99: ${words}`;
  expect(byName(await betclic(16, `${noise}; ${PLAY}`, `${wins(4)}; ${noise}`))).toEqual(NETS);
});
