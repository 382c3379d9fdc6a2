import { expect } from 'vitest';
import { fixture, scoreText } from '../../helpers/histories.js';

export const SIDE_POT = fixture('side-pot-flop.txt');
export const scoreOne = async (text) => {
  const hands = await scoreText(text);
  expect(hands).toHaveLength(1);
  return hands[0];
};

/** A hand in the PokerStars layout between Ann (small blind), Bob (big blind) and Cy (button), with $50 each. */
export function stars(
  body,
  summary,
  { title = "PokerStars Hand #7:  Hold'em No Limit ($0.50/$1 USD)", posts = '' } = {},
) {
  return `${title} - 2024/03/09 8:15:00 CET [2024/03/09 2:15:00 ET]
Table 'Elm' 6-max Seat #3 is the button
Seat 1: Ann ($50 in chips)
Seat 2: Bob ($50 in chips)
Seat 3: Cy ($50 in chips)
Seat 4: Di ($50 in chips) is sitting out
Ann: posts small blind $0.50
Bob: posts big blind $1
${posts}
*** HOLE CARDS ***
${body.replaceAll('; ', '\n')}
*** SUMMARY ***
${summary}
Seat 1: Ann (small blind) folded
`;
}

export const STEAL = 'Cy: raises $2 to $3; Ann: folds; Bob: folds';
export const ALL_IN =
  'Cy: raises $49 to $50 and is all-in; Ann: folds; Bob: calls $49 and is all-in; Cy: shows [Ah As]; Bob: shows [Kc Kd]';
export const KINGS_WIN = '*** FLOP *** [2c 7d Js]; *** TURN *** [2c 7d Js] [3h]; *** RIVER *** [2c 7d Js 3h] [Kh]';
export const GG = { title: "Poker Hand #RC7: Hold'em No Limit ($0.5/$1)" };
