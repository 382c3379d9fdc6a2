import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  equity,
  equitySync,
  evaluate,
  formatCards,
  handValue,
  parseRange,
  showdown,
  Table,
} from '../../src/browser.js';
import { plainHandsResult } from '../../src/equity/plain-hands.js';
import { deckOf, name, RULES, text } from '../helpers/oracle.js';

const SPELLINGS = [
  (cards) => cards,
  (cards) => Uint8Array.from(cards),
  text,
  (cards) => cards.map(name),
  (cards) => text(cards).toUpperCase(),
];

const outcomeOf = async (call) => {
  try {
    return JSON.stringify(await call());
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
};

function questions(rules) {
  const deck = deckOf(rules);
  return fc
    .tuple(
      fc.shuffledSubarray(deck, { minLength: deck.length }),
      fc.integer({ min: 2, max: 6 }),
      fc.constantFrom(3, 4, 5),
      fc.nat(3),
    )
    .map(([shuffled, count, boardSize, deadSize]) => {
      const cards = [...shuffled];
      const players = Array.from({ length: count }, () => cards.splice(0, rules.hole));
      return { players, board: cards.splice(0, boardSize), dead: cards.splice(0, deadSize) };
    });
}

const spelt = ({ players, board, dead }, rules, spell) => ({
  ...rules.options,
  players: players.map(spell),
  board: spell(board),
  dead: spell(dead),
});

it.each(Object.entries(RULES).filter(([, rules]) => !rules.tripsOverStraight))(
  'the short cut gives the bytes of the long way in %s',
  async (_, rules) => {
    const check = async (question, spell) => {
      const options = spelt(question, rules, spell);
      expect(JSON.stringify(plainHandsResult(options))).toBe(JSON.stringify(await equity(options)));
    };
    await fc.assert(fc.asyncProperty(questions(rules), fc.constantFrom(...SPELLINGS), check), { numRuns: 40 });
  },
);

it.each([
  { players: ['AhKh', 'AhQd'] },
  { players: ['AhKh', 'QsQs'] },
  { players: ['AhKh', 'Jh2d'] },
  { players: ['AhKh', 'QsQdJc'] },
  { players: ['AhKh', [52, 1]] },
  { players: ['AhKh', ['QsQd', 'Tc']] },
  { players: ['AhKh', null] },
  { players: ['AhKh'] },
  { board: 'Jh9h' },
  { board: 'Jh9h2c3' },
  { board: 5 },
  { dead: 'Ah' },
  { dead: [...Array(44).keys()] },
  { game: 'shortdeck' },
  { game: 'omaha' },
  { game: 'plo5', players: ['AhKhAsKs', 'QsQdTcTd'] },
  { game: 'stud' },
  { bord: 'Jh9h2c' },
])('leaves %j to the long way', async (change) => {
  const options = { players: ['AhKh', 'QsQd'], board: 'Jh9h2c', ...change };
  expect(plainHandsResult(options)).toBeUndefined();
  expect(await outcomeOf(() => equitySync(options))).toBe(await outcomeOf(() => equity(options)));
});

it('every call takes the lists of cards that the library returns', () => {
  const hand = new Table({ stacks: [100, 100], blinds: [1, 2], seed: 1 }).deal();
  const holes = [hand.seat(0).cards, hand.seat(1).cards];
  const [first, second] = holes.map((cards) => cards.join(''));
  const board = evaluate('2c7d9sJhKc')
    .best.filter((card) => !holes.flat().includes(card))
    .slice(0, 3);
  const boardText = board.join('');
  expect(formatCards(holes[0])).toBe(first);
  expect(equitySync({ players: [holes[0], 'QQ+'], board, dead: holes[1] })).toEqual(
    equitySync({ players: [first, 'QQ+'], board: boardText, dead: second }),
  );
  expect(showdown(holes, { board })).toEqual(showdown([first, second], { board: boardText }));
  expect(handValue(holes[0], board)).toBe(handValue(first, boardText));
  expect(parseRange(holes[0], { board, dead: holes[1] })).toEqual(
    parseRange(first, { board: boardText, dead: second }),
  );
});
