// GGPoker, and ClubGG, its app for private clubs.
import type { HandBuilder } from '../model/builder.js';
import { starsReader } from './pokerstars.js';

export const parseGgPoker = starsReader({ finish: noteUnprintedRake });

export const parseClubGg = starsReader({
  verbs: {
    // An all-in for less than the bet is worded as a raise too.
    'raises to': (hand, player, line) => {
      const total = line.amount(hand.notation);
      hand.actTo(player, total > hand.topBet() ? 'raise' : 'call', total);
    },
  },
  finish(hand) {
    if (hand.button === 0 && hand.players.every(({ seat }) => seat > 0)) hand.button = null;
    noteUnprintedRake(hand);
  },
});

/** Cash hands from 2020 give each win before a rake that they do not print. No flop means no rake. */
function noteUnprintedRake(hand: HandBuilder): void {
  hand.rakeUnknown = hand.stakes === 'cash' && hand.rake === null && hand.boards.length > 0;
}
