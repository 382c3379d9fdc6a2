// Slow and obvious poker, sharing nothing with src/. A card is 4 * rank + suit.
const NAMES = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
export const name = (card) => NAMES[card];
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

export function forEachSubset(items, size, visit, from = 0, chosen = []) {
  if (chosen.length === size) return visit([...chosen]);
  for (let at = from; at <= items.length - size + chosen.length; at++) {
    chosen.push(items[at]);
    forEachSubset(items, size, visit, at + 1, chosen);
    chosen.pop();
  }
}

export function subsets(items, size) {
  const all = [];
  forEachSubset(items, size, (subset) => all.push(subset));
  return all;
}

const isFlush = (cards) => cards.every((card) => (card & 3) === (cards[0] & 3));

function judgeFive(cards, rules) {
  const counts = Array(13).fill(0);
  for (const card of cards) counts[card >> 2]++;
  let ranks = [...new Set(cards.map((card) => card >> 2))].sort((a, b) => counts[b] - counts[a] || b - a);
  const flush = isFlush(cards);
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

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
const judged = new Map();

/** `score` orders hands: greater is stronger. Those with the same ranks are judged once as a flush, and once not. */
export function rankFive(cards, rules = RULES.holdem) {
  if (!judged.has(rules)) judged.set(rules, new Map());
  const known = judged.get(rules);
  const key = cards.reduce((product, card) => product * PRIMES[card >> 2], isFlush(cards) ? -1 : 1);
  if (!known.has(key)) known.set(key, Object.freeze(judgeFive(cards, rules)));
  return known.get(key);
}

function legalFives(hole, board, rules) {
  if (!rules.omaha) return subsets([...hole, ...board], 5);
  const threes = subsets(board, 3);
  return subsets(hole, 2).flatMap((two) => threes.map((three) => two.concat(three)));
}

export function bestHigh(hole, board, rules = RULES.holdem) {
  return legalFives(hole, board, rules)
    .map((five) => rankFive(five, rules))
    .reduce((best, hand) => (hand.score > best.score ? hand : best));
}

/** The best low read as a number, such as 86421, or Infinity. */
export function bestLow(hole, board, rules) {
  const lows = legalFives(hole, board, rules)
    .map((five) => five.map((card) => (card >> 2 === 12 ? 1 : (card >> 2) + 2)))
    .filter((pips) => pips.every((pip) => pip <= 8) && new Set(pips).size === 5);
  return Math.min(...lows.map((pips) => Number(pips.sort((a, b) => b - a).join(''))));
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
