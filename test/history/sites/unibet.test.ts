import { expect, test } from 'vitest';
import { byName } from '../../helpers/histories.js';
import { scoreOne } from './samples.js';

/** Ann (small blind, 4), Bob (big blind, 20), Cy (button, 20), who is the hero, and Di, who sits out. */
function unibet(posts, body, summary) {
  const text = [
    `Unibet Hand #7 - 0.50/1.00 - No Limit Hold'Em - UTC 13:23:13 2026/11/07; Table "5" 6-max; *** Seated players ***`,
    'Seat 1: Ann (€4); Seat 2: Bob (€20); Seat 3: Cy (€20); Seat 4: Di (€9) (sitting out); *** Blinds and button ***',
    `Cy has the button; Ann posts small blind €0.50; Bob posts big blind €1; ${posts}; *** Hole cards ***`,
    `Dealt in Ann; Dealt in Bob; Dealt to Cy [Kc Kd]; *** Preflop ***; ${body}; *** Summary ***; ${summary}; `,
  ];
  return scoreOne(text.join('; ').replaceAll('; ', '\n').replaceAll('Cy', 'Cy[Unibet_0123456789abcdef]'));
}

test("a new player's blind is live, and each pot has its line", async () => {
  const body = [
    'Cy raises €5 to €6; Ann calls €3.50, and is all-in; Bob raises €19 to €20, and is all-in; Cy calls €14, and is all-in',
    '*** Showdown ***; *** Flop *** [2c 7d Js]; *** Turn *** [2c 7d Js] [3h]; *** River *** [2c 7d Js] [3h] [9h]',
    'Ann shows [Ah As], A Pair of Aces; Bob shows [Qh Qs], A Pair; Cy shows [Kc Kd], A Pair',
    'Cy wins €31 from side pot #1; Ann wins €11.50 from main pot',
  ];
  const summary = 'Total pot €44 Rake €1.50; Seat 2: Bob: bet €20 and won €0, net result: €-20';
  const hand = await unibet("Cy posts new player's blind €1", body.join('; '), summary);
  expect([byName(hand), hand.payoutMatches, hand.time]).toEqual([
    { Ann: 7.5, Bob: -20, Cy: 11 },
    true,
    '2026-11-07T13:23:13',
  ]);
});

test.each([
  ['live', '0.50', '2.50', 1],
  ['dead', '1', '3', 1.5],
])('a missed small blind may be %s', async (_, call, pot, paid) => {
  const body = `Cy calls €${call}; Ann folds; Bob checks; *** Flop *** [2c 7d Js]; Bob checks; Cy bets €2; Bob folds`;
  const ending = `Uncalled bet returned to Cy: €2; Cy wins €${pot}`;
  const hand = await unibet('Cy posts missed small blind €0.50', `${body}; ${ending}`, `Total pot €${pot}`);
  expect([byName(hand), byName(hand, 'invested').Cy]).toEqual([{ Ann: -0.5, Bob: -1, Cy: 1.5 }, paid]);
});
