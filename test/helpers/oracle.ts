// Slow and obvious poker, sharing nothing with src/. A card is 4 * rank + suit.
export const name = (card) => '23456789TJQKA'[card >> 2] + 'cdhs'[card & 3];
export const text = (cards) => cards.map(name).join('');

export const RULES = {
  holdem: { options: {}, lowest: 0, hole: 2 },
  shortdeck: { options: { game: 'shortdeck' }, lowest: 4, hole: 2, flushOverFull: true },
  'shortdeck, trips over straight': {
    options: { game: 'shortdeck', tripsBeatStraight: true },
    lowest: 4,
    hole: 2,
    flushOverFull: true,
    tripsOverStraight: true,
  },
  omaha: { options: { game: 'omaha' }, lowest: 0, hole: 4, omaha: true },
  'omaha, six cards': { options: { game: 'omaha' }, lowest: 0, hole: 6, omaha: true },
  'omaha hi-lo': { options: { game: 'omaha-hilo' }, lowest: 0, hole: 4, omaha: true, low: true },
  'omaha hi-lo, five cards': { options: { game: 'omaha-hilo' }, lowest: 0, hole: 5, omaha: true, low: true },
};

export const deckOf = (rules) => [...Array(52).keys()].slice(4 * rules.lowest);

export function* subsets(items, size, from = 0, chosen = []) {
  if (chosen.length === size) yield chosen;
  else for (let at = from; at < items.length; at++) yield* subsets(items, size, at + 1, [...chosen, items[at]]);
}

/** `score` orders hands: greater is stronger. */
export function rankFive(cards, rules = RULES.holdem) {
  const counts = Array(13).fill(0);
  for (const card of cards) counts[card >> 2]++;
  let ranks = [...new Set(cards.map((card) => card >> 2))].sort((a, b) => counts[b] - counts[a] || b - a);
  const flush = cards.every((card) => (card & 3) === (cards[0] & 3));
  const wheel = ranks.length === 5 && ranks[0] === 12 && ranks[1] === rules.lowest + 3;
  const straight = wheel || (ranks.length === 5 && ranks[0] - ranks[4] === 4);
  const [most, next] = [counts[ranks[0]], counts[ranks[1]]];
  if (straight) ranks = [ranks[wheel ? 1 : 0]];

  let found = ['high-card', 0];
  if (straight && flush) found = ranks[0] === 12 ? ['royal-flush', 9] : ['straight-flush', 8];
  else if (most === 4) found = ['four-of-a-kind', 7];
  else if (most === 3 && next === 2) found = ['full-house', rules.flushOverFull ? 5 : 6];
  else if (flush) found = ['flush', rules.flushOverFull ? 6 : 5];
  else if (straight) found = ['straight', rules.tripsOverStraight ? 3 : 4];
  else if (most === 3) found = ['three-of-a-kind', rules.tripsOverStraight ? 4 : 3];
  else if (most === 2) found = next === 2 ? ['two-pair', 2] : ['pair', 1];
  let score = found[1];
  for (let at = 0; at < 5; at++) score = score * 13 + (ranks[at] ?? 0);
  return { category: found[0], score };
}

function legalFives(hole, board, rules) {
  if (!rules.omaha) return [...subsets([...hole, ...board], 5)];
  return [...subsets(hole, 2)].flatMap((two) => [...subsets(board, 3)].map((three) => [...two, ...three]));
}

export function bestHigh(hole, board, rules = RULES.holdem) {
  return legalFives(hole, board, rules)
    .map((five) => rankFive(five, rules))
    .reduce((best, hand) => (hand.score > best.score ? hand : best));
}

/** The best low read as a number, such as 86421, or Infinity. */
export function bestLow(hole, board, rules) {
  const lows = legalFives(hole, board, rules)
    .map((five) => five.map((card) => (card >> 2 === 12 ? 1 : (card >> 2) + 2)).sort((a, b) => b - a))
    .filter((pips) => pips[0] <= 8 && new Set(pips).size === 5);
  return Math.min(...lows.map((pips) => Number(pips.join(''))));
}

const rank = (card) => card >> 2;
const count = (cards, wanted) => cards.filter((card) => rank(card) === wanted).length;

/** Tries every five cards, and reads off the best what the hole cards add to the board. */
export function madeHand(hole, board, rules) {
  const [{ five, category, score }] = legalFives(hole, board, rules)
    .map((cards) => ({ five: cards, ...rankFive(cards, rules) }))
    .sort((a, b) => b.score - a.score);
  if (!rules.omaha && board.length === 5 && rankFive(board, rules).score === score) return 'nothing';
  if (category === 'royal-flush') return 'straight-flush';
  if (['straight', 'flush', 'full-house', 'straight-flush'].includes(category)) return category;
  const own = [...new Set(five.map(rank))].filter((r) => count(five, r) > Math.max(1, count(board, r)));
  if (own.length === 2) return 'two-pair';
  if (own.length === 0) return count(hole, 12) ? 'ace-high' : count(hole, 11) ? 'king-high' : 'nothing';
  if (count(five, own[0]) === 4) return 'quads';
  if (count(five, own[0]) === 3) return count(hole, own[0]) > 1 ? 'set' : 'trips';
  const above = new Set(board.map(rank).filter((other) => other > own[0])).size;
  const names = count(board, own[0]) ? ['top-pair', 'second-pair'] : ['overpair', 'underpair'];
  return [...names, 'third-pair'][above] ?? 'low-pair';
}
