// The rooms that copy the PokerStars layout under their own names.
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import type { HandParser } from './grammar/format.js';
import { siteName } from './grammar/terms.js';
import { starsReader } from './pokerstars.js';

const ROOM = /^\s*(.+?)(?: Zoom| Rush| Home(?: Game)?)? (?:Hand|Game) ?#/i;
/** Run It Once marks the hero's seat. */
const HERO_SEAT = /^Seat (\d+):.* in chips\) \[hero\]/m;
const KNOWN_ROOMS = /^(?:fulltilt|runitonce|pokermaster|pokerbros|mpl|suprema|weplay|pppoker)/;
/** These print the rake, but each win as it was before the rake. */
const WINS_BEFORE_RAKE = /^(?:mplpoker|weplay(?:poker)?)$/;

const readLookAlike = starsReader({
  finish(hand, play) {
    const heroSeat = Number(HERO_SEAT.exec(play)?.[1]);
    for (const player of hand.players) player.hero ||= player.seat === heroSeat;
    if (WINS_BEFORE_RAKE.test(hand.site)) takeRakeFromWinners(hand);
  },
});

export const parseLookAlike: HandParser = (text, hand, preamble) => {
  const room = ROOM.exec(text)?.[1] ?? hand.site;
  hand.site = siteName(room);
  if (!KNOWN_ROOMS.test(hand.site)) hand.doubt = `the layout of ${quote(room)} is not known; read as PokerStars'`;
  readLookAlike(text, hand, preamble);
};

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
