import { describe, expect, it } from 'vitest';
import { cardsIn, overlaps, setOf } from '../../../src/cards/card-set.js';
import { parseCards } from '../../../src/cards/parse.js';
import { indexed, liveHandCount } from '../../../src/engines/core/job.js';
import { readQuery, readRequest } from '../../../src/equity/query/request.js';
import { forEachHand } from '../../../src/ranges/hands.js';

const omaha = (players, options = {}) => ({ game: 'omaha', players: players.split(' '), ...options });

describe('an Omaha query', () => {
  it.each([
    [omaha('AA random'), 4, 6961],
    [omaha('AA KhQhJdTd9c'), 5, 108_336],
    [omaha('AAxxx random', { game: 'plo5' }), 5, 108_336],
    // C(4,2) C(48,4) + C(4,3) C(48,3) + C(48,2)
    [omaha('AA random', { holeCards: 6 }), 6, 1_237_792],
  ])('gives a pattern the size of its table: %j', (options, holeCards, combos) => {
    expect(readQuery(options)).toMatchObject({ holeCards, players: [{ combos }, {}] });
  });

  it('takes the board and the known hands out of a packed range', () => {
    const query = readQuery(omaha('AA@50,KK@25 AhQdJd9c8c2s', { board: 'Ks7h4h' }));
    const [range] = query.players;
    const gone = setOf(parseCards('AhQdJd9c8c2sKs7h4h'));
    const hands = indexed(range);
    const faults = [];
    let count = 0;
    forEachHand(range.packed, (hand, weight) => {
      if (overlaps(hand, gone) || hands.cardsAt(count) !== hand || hands.weightAt(count) !== weight)
        faults.push(cardsIn(hand));
      count++;
    });
    expect(faults).toEqual([]);
    // Of three aces, three kings and 37 others: twice C(3,2) C(40,4) + C(40,3), less the hands with both pairs.
    expect(count).toBe(2 * (3 * 91_390 + 9880) - (9 * 666 + 6 * 37 + 1));
    expect(liveHandCount(query, 0)).toBe(count);
    expect(new Set(range.packed.weights)).toEqual(new Set([1, 0.5]));
  });

  it.each([
    omaha('AA AA AA'),
    omaha('AA AA AA', { holeCards: 5 }),
    omaha('AA AA 20%', { board: 'As7h2c' }),
    omaha('A A A A AK'),
    omaha('AA,KK AA,KK AA,KK AA,KK AA,KK'),
    omaha('hhh hhh hhh hh hh KhQd7c2s'),
  ])('refuses wide ranges that need more cards than there are: %j', (options) => {
    expect(() => readRequest(options)).toThrow(expect.objectContaining({ code: 'IMPOSSIBLE_DEAL' }));
  });

  it.each([
    omaha('AA AA AA,KhKsQhQs'),
    omaha('AA,KK AA,KK AA,KK AA,KK'),
    omaha('AA KK QQ JJ TT 99 88', { holeCards: 6 }),
    omaha('AA AA KK KK', { holeCards: 6 }),
    omaha('AA AA KK KK QQ QQ JJ', { holeCards: 6 }),
    omaha('AA AA KK KK QQ QQ JJ JJ TT TT'),
    omaha('hhh hhh hhh hh hh'),
  ])('finds a deal of wide ranges that leave little room: %j', (options) => {
    expect(readRequest(options).query.players).toHaveLength(options.players.length);
  });
});
