import type { HandBuilder } from '../model/builder.js';
import type { HandParser } from './grammar/format.js';
import { starsReader } from './pokerstars.js';

const ROOM = /^\s*(.+?)(?: Zoom| Rush| Home(?: Game)?)? (?:Hand|Game) ?#/i;

export const parsePokerStars = starsReader({});

const readLookAlike = starsReader({
  finish(hand, lines) {
    // Run It Once marks the hero's seat.
    for (const line of lines.filter((seat) => seat.endsWith(' in chips) [hero]'))) {
      const hero = hand.players.find(({ seat }) => line.startsWith(`Seat ${seat}:`));
      if (hero) hero.hero = true;
    }
    if (hand.site === 'mplpoker') takeRakeFromWinners(hand);
  },
});

/** The rooms that copy the layout under their own names. */
export const parseLookAlike: HandParser = (text, hand, preamble) => {
  hand.site = (ROOM.exec(text)?.[1] ?? hand.site).toLowerCase().replace(/\W/g, '');
  readLookAlike(text, hand, preamble);
};

/** MPL prints the rake, but each win as it was before the rake. */
function takeRakeFromWinners(hand: HandBuilder): void {
  let gross = hand.paidOut();
  let rake = hand.rake ?? 0;
  if (gross !== hand.pot) return;
  for (const player of hand.players.filter(({ collected }) => collected > 0)) {
    const share = Math.round((rake * player.collected) / gross);
    gross -= player.collected;
    rake -= share;
    player.collected -= share;
  }
}
