import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setOf } from '../../src/cards/card-set.js';
import { parseCards } from '../../src/cards/parse.js';
import { CATEGORY_DRAWS, DRAW_NAMES, DrawFinder, drawBit } from '../../src/evaluator/draws.js';
import { gameOf } from '../../src/evaluator/games.js';
import { subsets } from '../helpers/oracle.js';

const GAMES = [
  { game: 'holdem' },
  { game: 'shortdeck' },
  { game: 'shortdeck', tripsBeatStraight: true },
  { game: 'omaha' },
  { game: 'omaha-hilo' },
].map(gameOf);

function drawsOf(game, hole, board) {
  const draws = new DrawFinder(game, board).of(setOf(hole));
  return DRAW_NAMES.filter((name) => draws & drawBit(name));
}

const rank = (card) => card >> 2;
const fives = (game, hole, board) =>
  game.playsExactlyTwo
    ? subsets(hole, 2).flatMap((two) => subsets(board, 3).map((three) => two.concat(three)))
    : subsets([...hole, ...board], 5);
const isFlush = (five) => five.every((card) => card % 4 === five[0] % 4);
const pattern = (five) =>
  five
    .map((card) => five.filter((other) => rank(other) === rank(card)).length)
    .sort()
    .join('');

function straightTop(game, five) {
  for (const ace of [12, game.lowestRank - 1]) {
    const ranks = five.map((card) => (rank(card) === 12 ? ace : rank(card))).sort((a, b) => a - b);
    if (ranks.every((value, at) => value === ranks[0] + at)) return ranks[4];
  }
  return -1;
}

/** Deals every next card, and looks at every five cards that could play. */
function oracle(game, hole, board) {
  const unseen = game.deck.filter((card) => !hole.includes(card) && !board.includes(card));
  const now = fives(game, hole, board);
  const has = (wanted) => now.some((five) => pattern(five) === wanted);
  const top = (hands) => Math.max(-1, ...hands.map((five) => straightTop(game, five)));
  const flushAfter = (cards) =>
    fives(game, hole, [...board, ...cards]).some((five) => isFlush(five) && five.some((card) => hole.includes(card)));
  const flushOrBetter = now.some(isFlush) || has('14444') || (has('22333') && game.name !== 'shortdeck');
  const made = flushOrBetter || has('22333') || top(now) >= 0;
  const tripsWin = game.ranking === 'shortdeck-trips' && has('11333');
  const completes = (card) =>
    top(fives(game, hole, [...board, card])) > (game.playsExactlyTwo ? -1 : top(subsets([...board, card], 5)));
  const straightRanks = made || tripsWin ? 0 : new Set(unseen.filter(completes).map(rank)).size;
  const suits = [0, 1, 2, 3].map((suit) => unseen.filter((card) => card % 4 === suit));
  const backdoor = (cards) => !flushAfter(cards.slice(0, 1)) && flushAfter(cards.slice(0, 2));
  const unpaired = hole.every((card) => [...hole, ...board].filter((other) => rank(other) === rank(card)).length === 1);
  const over = hole.filter((card) => board.every((other) => rank(card) > rank(other)));
  const drawnSuits = flushOrBetter ? [] : [0, 1, 2, 3].filter((suit) => flushAfter(suits[suit].slice(0, 1)));
  const nutCard = (suit) => game.deck.findLast((card) => card % 4 === suit && !board.includes(card));
  return [
    drawnSuits.length > 0 && 'flush-draw',
    straightRanks > 1 && 'open-ended',
    straightRanks === 1 && 'gutshot',
    !flushOrBetter && board.length === 3 && suits.some(backdoor) && 'backdoor-flush-draw',
    !made && unpaired && over.length >= 2 && 'overcards',
    drawnSuits.some((suit) => hole.includes(nutCard(suit))) && 'nut-flush-draw',
    straightRanks > 2 && 'wrap',
    straightRanks > 0 && 'straight-draw',
    (straightRanks > 0 || drawnSuits.length > 0) && 'draw',
    straightRanks > 0 && drawnSuits.length > 0 && 'combo-draw',
  ].filter(Boolean);
}

test.each([
  ['holdem', 'AhKh', 'QhJh2c', ['flush-draw', 'gutshot', 'overcards']],
  ['holdem', '9c8d', '7h6s2c', ['open-ended', 'overcards']],
  ['holdem', '9c7d', 'Jh8s5c', ['open-ended']],
  ['holdem', 'Ac2c', '3c4dKs', ['gutshot', 'backdoor-flush-draw']],
  ['holdem', '2c2d', '9h8h7h6h', []],
  ['holdem', 'Jc2d', '9h8s7h6d', ['gutshot']],
  ['holdem', 'AcKc', 'QcJdTc', ['flush-draw']],
  ['shortdeck', 'Ac6d', '7h8sKs', ['gutshot']],
  ['omaha', 'Ah9c9d2s', 'KhQhJh', []],
  ['omaha', 'JhTh7c6c', '9h8c2c', ['flush-draw', 'open-ended', 'backdoor-flush-draw', 'overcards']],
])('%s: %s on %s', (game, hole, board, draws) => {
  const found = drawsOf(gameOf({ game }), parseCards(hole), parseCards(board));
  expect(found.filter((name) => CATEGORY_DRAWS.includes(name))).toEqual(draws);
});

test.each(GAMES)('agrees with dealing every card in $label ($ranking)', (game) => {
  const cards = fc.shuffledSubarray([...game.deck], { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(cards, fc.constantFrom(...game.holeCards), fc.constantFrom(3, 4), (dealt, holeSize, boardSize) => {
      const [hole, board] = [dealt.slice(0, holeSize), dealt.slice(-boardSize)];
      expect(drawsOf(game, hole, board)).toEqual(oracle(game, hole, board));
    }),
    { numRuns: game.playsExactlyTwo ? 100 : 300, unbiased: true },
  );
});
