// Proofs by counting that some ranges need more cards than there are.
import { CARD_COUNT, type Card, RANK_COUNT, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { type CardSet, cardsIn, overlaps, setOf } from '../../cards/card-set.js';
import { demandOf, GLANCE } from '../../engines/core/demand.js';
import { type IndexedHands, indexed, scattered } from '../../engines/core/holding.js';
import type { Player } from './query.js';

const DECK = [...Array(CARD_COUNT).keys()];

/** The fewest of `cards`, each a set of one, that one of a range's first `count` hands holds. */
function fewestHeld({ size, cardsAt }: IndexedHands, cards: readonly CardSet[], count = size): number {
  let fewest = cards.length;
  for (let index = 0; index < Math.min(size, count) && fewest > 0; index++) {
    const hand = cardsAt(index);
    let held = 0;
    for (let at = 0; at < cards.length && held < fewest; at++) if (overlaps(hand, cards[at])) held++;
    fewest = held;
  }
  return fewest;
}

/** Players who together need more than there is of a rank, of a suit, or of the cards that are most in demand. */
export function playersShortOfCards(players: readonly Player[], gone: CardSet): Player[] | undefined {
  const demand = demandOf(players);
  const wanted = DECK.toSorted((a, b) => demand[b] - demand[a]);
  const supplies = [
    ...Array.from({ length: RANK_COUNT }, (_, rank) => DECK.filter((card) => rankOf(card) === rank)),
    ...Array.from({ length: SUIT_COUNT }, (_, suit) => DECK.filter((card) => suitOf(card) === suit)),
    ...wanted.map((_, last) => wanted.slice(0, last + 1)),
  ];
  const glimpses = players.map(scattered);
  const total = (needs: readonly number[]): number => needs.reduce((sum, need) => sum + need);
  for (const supply of supplies) {
    const cards = supply.map((card) => setOf([card])).filter((card) => !overlaps(card, gone));
    if (total(glimpses.map((range) => fewestHeld(range, cards, GLANCE))) <= cards.length) continue;
    const needs = players.map((player) => fewestHeld(indexed(player), cards));
    if (total(needs) > cards.length) return players.filter((_, at) => needs[at] > 0);
  }
  return undefined;
}

/** The most hands that fit, counting only how many cards each cluster of linked cards has. */
function handsByClusters(hands: readonly (readonly Card[])[]): number {
  const parents = [...Array(CARD_COUNT).keys()];
  const root = (card: Card): Card => (parents[card] === card ? card : root(parents[card]));
  const sizes = Array<number>(CARD_COUNT).fill(1);
  for (const hand of hands) {
    for (const card of hand) {
      const [large, small] = [root(card), root(hand[0])].sort((a, b) => sizes[b] - sizes[a]);
      if (large === small) continue;
      parents[small] = large;
      sizes[large] += sizes[small];
      sizes[small] = 0;
    }
  }
  return sizes.reduce((total, size) => total + Math.floor(size / (hands[0]?.length ?? Infinity)), 0);
}

/** A bound after Tutte and Berge: set the busiest cards aside, as each serves one hand at most, and count the rest. */
export function isTooCrowded(players: readonly Player[]): boolean {
  let hands = [...new Set(players.flatMap((player) => [...player.hands]))].map(cardsIn);
  for (let setAside = 0; setAside < players.length; setAside++) {
    if (setAside + handsByClusters(hands) < players.length) return true;
    const uses = Array<number>(CARD_COUNT).fill(0);
    for (const hand of hands) for (const card of hand) uses[card]++;
    const busiest = uses.indexOf(Math.max(...uses));
    hands = hands.filter((hand) => !hand.includes(busiest));
  }
  return false;
}

/** The groups in which a shortage shows: the narrowest few players, and the few most like any one player. */
export function suspectGroups(players: readonly Player[]): Player[][] {
  const shared = (a: Player, hands: ReadonlySet<CardSet>): number => a.hands.filter((hand) => hands.has(hand)).length;
  const orders = players.map((centre) => {
    const hands = new Set(centre.hands);
    const closeness = new Map(players.map((other) => [other, shared(other, hands) / other.hands.length]));
    return players.toSorted((a, b) => (closeness.get(b) ?? 0) - (closeness.get(a) ?? 0));
  });
  const groups = [players, ...orders].flatMap((order) => order.map((_, last) => order.slice(0, last + 1)));
  const nameOf = (group: Player[]): string => String(group.map((player) => players.indexOf(player)).sort());
  return [...new Map(groups.map((group) => [nameOf(group), group])).values()].sort((a, b) => a.length - b.length);
}
