import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setOf } from '../../../src/cards/card-set.js';
import { gameOf } from '../../../src/evaluator/games.js';
import { isPacked, membershipOf } from '../../../src/ranges/hands.js';
import { readRange } from '../../../src/ranges/read.js';
import { name, text as textOfCards } from '../../helpers/oracle.js';

const OMAHA = gameOf({ game: 'omaha' });
const RANKS = '23456789TJQKA';
const DECK = [...Array(52).keys()];

// A pattern is a list of cards { rank, suit }. A rank is a letter, "*" or a list of letters; a suit is a letter or "".
const isRankVariable = (rank) => 'RON'.includes(rank) && !Array.isArray(rank);
const isSuitVariable = (suit) => suit !== '' && 'wxyz'.includes(suit);
const textOf = (pattern) => pattern.map(({ rank, suit }) => (Array.isArray(rank) ? `[${rank}]` : rank) + suit).join('');

/** Whether these cards, in this order, are what the pattern says. */
function fitsInOrder(pattern, cards) {
  return cards.every(([rank, suit], at) => {
    const wanted = pattern[at];
    const agrees = (part, value, isVariable) =>
      pattern.every((other) => isVariable(other[part]) || other[part] !== value) &&
      cards.every(
        (card, index) =>
          !isVariable(pattern[index][part]) || (pattern[index][part] === wanted[part]) === card.includes(value),
      );
    const rankFits = isRankVariable(wanted.rank)
      ? agrees('rank', rank, isRankVariable)
      : wanted.rank === '*' || wanted.rank.includes(rank);
    return (
      rankFits &&
      (isSuitVariable(wanted.suit) ? agrees('suit', suit, isSuitVariable) : ['', suit].includes(wanted.suit))
    );
  });
}

/** Tries every way to give the pattern's cards different cards of the hand. */
function fits(pattern, rest, chosen = []) {
  if (!fitsInOrder(pattern, chosen)) return false;
  if (chosen.length === pattern.length) return true;
  return rest.some((card) =>
    fits(
      pattern,
      rest.filter((other) => other !== card),
      [...chosen, name(card)],
    ),
  );
}

/** A pattern that is drawn from `hand`, so that the hand and its neighbours are close calls. */
function patternNear(hand) {
  const cards = hand.map(name).map(([rank, suit]) =>
    fc.record({
      rank: fc.oneof(
        fc.constantFrom(rank, rank, '*', 'R', 'O', 'N'),
        fc.subarray([...RANKS], { maxLength: 5 }).map((others) => [rank, ...others]),
      ),
      suit: fc.constantFrom(suit, '', '', 'x', 'y', 'w'),
    }),
  );
  return fc.tuple(...cards).chain((pattern) => fc.subarray(pattern, { minLength: 1 }));
}

function membership(text, size) {
  try {
    const hands = readRange(OMAHA, `(${text},${text})`).handsAt([], size);
    if (hands === 'random') return () => true;
    // Some dozens of hands are asked about, which does not repay an index of a long list.
    const holds = isPacked(hands) ? membershipOf(hands) : (cards) => hands.hands.includes(cards);
    return (hand) => holds(setOf(hand));
  } catch (error) {
    expect(error.code).toBe('EMPTY_RANGE');
    return () => false;
  }
}

/** `AAxx`, `AhKxx` and `AKs` are table talk; a few whole cards are a known hand. */
const isPlain = (pattern) =>
  !/^([2-9TJQKA][cdhs]?)+x+$|^[2-9TJQKA]{2,}s$|^([2-9TJQKA][cdhs]){4,}$/.test(textOf(pattern));

describe.each([
  [4, 100],
  [5, 25],
  [6, 10],
])('with %i cards', (size, numRuns) => {
  const hands = fc.oneof(
    fc.shuffledSubarray(DECK, { minLength: size, maxLength: size }),
    fc.shuffledSubarray(DECK.slice(36), { minLength: size, maxLength: size }),
  );
  const neighboursOf = (hand) =>
    DECK.filter((card) => !hand.includes(card)).map((card) => hand.with((card * 7 + (card >> 2)) % size, card));

  test('patterns and their operators agree with trying every order of the cards', () => {
    const cases = hands.chain((hand) => {
      const pattern = patternNear(hand).filter(isPlain);
      return fc.tuple(fc.constant(hand), pattern, pattern);
    });
    const operators = {
      alone: [(a) => a, (a) => a],
      ',': [(a, b) => `${a},${b}`, (a, b) => a || b],
      ':': [(a, b) => `${a}&${b}`, (a, b) => a && b],
      '!': [(a, b) => `${a}!${b}`, (a, b) => a && !b],
    };
    fc.assert(
      fc.property(cases, fc.constantFrom(...Object.values(operators)), ([hand, a, b], [write, decide]) => {
        // A pattern that holds no hand is refused, even beside others.
        fc.pre(write.length === 1 || [a, b].every((pattern) => neighboursOf(hand).some((near) => fits(pattern, near))));
        const text = write(textOf(a), textOf(b));
        const holds = membership(text, size);
        const wrong = [hand, ...neighboursOf(hand)].filter(
          (near) => holds(near) !== decide(fits(a, near), fits(b, near)),
        );
        expect(wrong.map(textOfCards), text).toEqual([]);
      }),
      { numRuns, unbiased: true },
    );
  });
});
