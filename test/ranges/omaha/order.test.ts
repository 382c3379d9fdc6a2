import { describe, expect, it } from 'vitest';
import { equitySync } from '../../../src/equity/equity-sync.js';
import { handsOfCodes, omahaOrder } from '../../../src/ranges/omaha/classes.js';

const CLASSES = 16_432;

describe.each([
  ['omaha', false],
  ['omaha-hilo', true],
])('the order for %s', (game, splitsLow) => {
  const order = handsOfCodes(omahaOrder(splitsLow));
  const handAt = (place) => [...order.subarray(4 * place, 4 * place + 4)];

  it('holds each class of hands once', () => {
    const hands = Array.from({ length: order.length / 4 }, (_, place) => handAt(place));
    const ranksBySuit = (hand) =>
      [0, 1, 2, 3].map((suit) => String(hand.filter((card) => card % 4 === suit).map((card) => card >> 2)));
    expect(hands.filter((hand) => new Set(hand).size === 4)).toHaveLength(CLASSES);
    expect(new Set(hands.map((hand) => ranksBySuit(hand).sort().join('/'))).size).toBe(CLASSES);
  });

  it('falls with the sampled equity against three random hands', () => {
    const places = [0, 100, 600, 2000, 5000, 9000, 13_000, 16_000, CLASSES - 1];
    const equities = places.map(
      (place) => equitySync({ game, players: [handAt(place)], random: 3, error: 0.001 }).players[0].equity,
    );
    expect(equities).toEqual(equities.toSorted((a, b) => b - a));
  });
});
