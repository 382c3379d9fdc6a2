// The rooms that copy the PokerStars layout under their own names.
import { quote } from '../../support/errors.js';
import type { HandBuilder } from '../model/builder.js';
import { siteName } from '../model/record.js';
import type { HandParser } from './grammar/format.js';
import { rejectCutSummary, totalLine } from './grammar/summary.js';
import { starsReader } from './pokerstars.js';

const ROOM = /^\s*(.+?)(?: Zoom| Rush| Home(?: Game)?)? (?:Hand|Game) ?#/i;
/** Run It Once marks the hero's seat. */
const HERO_SEAT = /^Seat (\d+):.* in chips\) \[hero\]/m;
const KNOWN_ROOMS = /^(?:fulltilt|runitonce|pokermaster|pokerbros|mpl|suprema|weplay|pppoker)/;
/** These print the rake, but each win as it was before the rake. */
const WINS_BEFORE_RAKE = /^(?:mplpoker$|weplay)/;

const readLookAlike = starsReader({
  finish(hand, play, summary) {
    const heroSeat = Number(HERO_SEAT.exec(play)?.[1]);
    for (const player of hand.players) player.hero ||= player.seat === heroSeat;
    if (!WINS_BEFORE_RAKE.test(hand.site)) return;
    // Here the sums agree even if the rake is cut off.
    if (hand.stakes === 'cash' && hand.boards.length > 0 && summary.endsWith(totalLine(summary))) rejectCutSummary();
    takeRakeFromWinners(hand);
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

// GGPoker, and ClubGG, its app for private clubs.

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
