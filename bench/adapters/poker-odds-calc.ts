import { createRequire } from 'node:module';
import type { Adapter } from '../../src/bench/host/adapter.js';

const { Omaha } = createRequire(import.meta.url)('poker-odds-calc');

export default {
  // Two known Omaha hands preflop. It counts ties and not shares, which gives an equity only heads-up.
  equity({ players }) {
    const table = new Omaha().exhaustive();
    for (const hand of players) table.addPlayer(hand.match(/../g));
    const result = table.calculate();
    const [first] = result.getPlayers();
    return (first.getWins() + first.getTies() / 2) / result.getIterations();
  },
} satisfies Adapter;
