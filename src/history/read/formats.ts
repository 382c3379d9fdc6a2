// How each site's hands begin. A site's reader is loaded when its first hand is met.
import type { Format, HistoryFormat, Layout } from '../sites/grammar/format.js';
import { IPOKER_LAYOUT, OHH_LAYOUT, PHH_LAYOUT, POKERNOW_LAYOUT } from './documents.js';

/** The look behind in a start keeps a header that is quoted in the chat from starting a hand. */
export const SITE_FORMATS: readonly HistoryFormat[] = [
  {
    name: 'pokerstars',
    cue: '#',
    start: /(?:PokerStars (?:Zoom |Home (?:Game )?)?(?:Hand|Game)|POKERSTARS GAME) ?#(?<! said, ".{0,300})/,
    load: async () => (await import('../sites/look-alikes.js')).parsePokerStars,
  },
  {
    name: 'ggpoker',
    cue: '#',
    start: /Poker Hand #[A-Z]{0,4}\d(?<! said, ".{0,300})/,
    load: async () => (await import('../sites/ggpoker.js')).parseGgPoker,
  },
  {
    name: 'clubgg',
    cue: '#',
    start: /Poker Hand #(?:ring|tour)_\d(?<! said, ".{0,300})/,
    load: async () => (await import('../sites/ggpoker.js')).parseClubGg,
  },
  {
    name: 'coinpoker',
    cue: '#',
    start: /CoinPoker Hand #\w(?<! said, ".{0,300})/,
    load: async () => (await import('../sites/coinpoker.js')).parseCoinPoker,
  },
  {
    name: 'unibet',
    cue: '#',
    start: /Unibet Hand #\w+(?:,| -) /,
    load: async () => (await import('../sites/unibet.js')).parseUnibet,
  },
  {
    name: 'betclic',
    cue: 'DER *',
    start: /\*{3} HEADER \*{3}(?<! said, ".{0,300})/,
    load: async () => (await import('../sites/betclic.js')).parseBetclic,
  },
  {
    name: 'winamax',
    cue: '#',
    start: /Winamax Poker - (?!Tournament summary)/,
    load: async () => (await import('../sites/winamax.js')).parseWinamax,
  },
  {
    name: 'partypoker',
    cue: '***** ',
    start: /\*{5} Hand History [Ff]or Game /,
    load: async () => (await import('../sites/partypoker.js')).parsePartyPoker,
  },
  {
    name: '888',
    cue: '***** ',
    // Each of its brands puts its own name first.
    start: /\*{5} \w[^\n*]{0,60} Hand History for Game /,
    load: async () => (await import('../sites/888.js')).parse888,
  },
  {
    name: 'wpn',
    cue: '#',
    start: /(?:Game )?Hand #\d{1,20} - (?<! said, ".{0,300})/,
    load: async () => (await import('../sites/wpn.js')).parseWpn,
  },
  {
    name: 'wpn',
    cue: 'Game ',
    start: /Game started at: /,
    load: async () => (await import('../sites/wpn.js')).parseOlderWpn,
  },
  {
    name: 'ignition',
    cue: '#',
    start: /(?:Ignition|Bovada|Bodog)[\w. ]{0,10} Hand #(?<! said, ".{0,300})/,
    load: async () => (await import('../sites/ignition.js')).parseIgnition,
  },
  {
    name: 'pokerstars',
    cue: '#',
    // Other rooms copy its layout under their own names.
    start: /^[\ufeff ]?(?!(?:Coin)?Poker Hand|PokerStars )[A-Z][\w .]{1,30} Hand #\d+: (?=.{0,300}\d{4}\/\d\d\/)/,
    load: async () => (await import('../sites/look-alikes.js')).parseLookAlike,
  },
];

// Every format that is read. A reader is loaded when its first hand is met.

/** The formats that are no site's plain text, and so are each divided in a way of their own. */
export const DOCUMENT_FORMATS: readonly (Format & Layout)[] = [
  { ...IPOKER_LAYOUT, load: async () => (await import('../sites/ipoker.js')).parseIPoker },
  { ...OHH_LAYOUT, load: async () => (await import('../sites/ohh.js')).parseOhh },
  { ...PHH_LAYOUT, load: async () => (await import('../sites/phh.js')).parsePhh },
  { ...POKERNOW_LAYOUT, load: async () => (await import('../sites/pokernow.js')).parsePokerNow },
];

export const FORMATS: readonly Format[] = [...SITE_FORMATS, ...DOCUMENT_FORMATS];
