// Every format that is read, and how each site's hands begin. A reader is loaded when its first hand is met.
import { languagesAfter, languagesAtStart, parse888 } from '../sites/888.js';
import type { Format, HistoryFormat, Layout } from '../sites/grammar/format.js';
import {
  IPOKER_LAYOUT,
  IPOKER_SESSION,
  OHH_LAYOUT,
  PHH_LAYOUT,
  POKERNOW_JSON_HERO,
  POKERNOW_JSON_LAYOUT,
  POKERNOW_LAYOUT,
} from './documents.js';

const GAME = ['Game ', 'game ', 'GAME '];

/** Where two match, the earlier one wins. */
export const SITE_FORMATS: readonly HistoryFormat[] = [
  {
    name: 'pokerstars',
    cues: ['#'],
    start: /(?:PokerStars (?:Zoom |Home (?:Game )?)?(?:Hand|Game)|POKERSTARS GAME) ?#/,
    load: async () => (await import('../sites/pokerstars-languages.js')).parsePokerStars,
  },
  {
    name: 'ggpoker',
    cues: ['#'],
    start: /Poker Hand #(?!ring_|tour_)(?:[A-Z]{0,4}\d|[^\s:]{1,40}:)/,
    load: async () => (await import('../sites/look-alikes.js')).parseGgPoker,
  },
  {
    name: 'clubgg',
    cues: ['#'],
    start: /Poker Hand #(?:ring|tour)_\d/,
    load: async () => (await import('../sites/look-alikes.js')).parseClubGg,
  },
  {
    name: 'coinpoker',
    cues: ['#'],
    start: /CoinPoker Hand #\w/,
    load: async () => (await import('../sites/coinpoker.js')).parseCoinPoker,
  },
  {
    name: 'unibet',
    cues: ['#'],
    start: /Unibet Hand #\w+(?:,| -) |^Game #\d+: (?=.{0,200} - \d\d?:\d\d:\d\d \d{4}\/)/,
    load: async () => (await import('../sites/unibet.js')).parseUnibet,
  },
  {
    name: 'betclic',
    cues: ['DER *'],
    start: /\*{3} HEADER \*{3}/,
    load: async () => (await import('../sites/betclic.js')).parseBetclic,
  },
  {
    name: 'winamax',
    cues: ['#'],
    start: /Winamax Poker - (?!Tournament summary)/,
    load: async () => (await import('../sites/winamax.js')).parseWinamax,
  },
  {
    name: 'partypoker',
    cues: GAME,
    start: /\*{5} Hand History [Ff]or Game /,
    load: async () => (await import('../sites/partypoker.js')).parsePartyPoker,
  },
  {
    name: '888',
    cues: GAME,
    // Each of its brands puts its own name first.
    start: /\*{5} \w[^\n*]{0,60} Hand History for Game /,
    load: async () => parse888,
    preamble: { first: languagesAtStart, next: languagesAfter },
  },
  {
    name: 'wpn',
    cues: ['#'],
    start: /(?:Game )?Hand #\d{1,20} - /,
    load: async () => (await import('../sites/wpn.js')).parseWpn,
  },
  {
    name: 'wpn',
    cues: ['Game '],
    start: /Game started at: /,
    load: async () => (await import('../sites/wpn.js')).parseOlderWpn,
  },
  {
    name: 'ignition',
    cues: ['#'],
    start: /(?:Ignition|Bovada|Bodog)[\w. ]{0,10} Hand #/,
    load: async () => (await import('../sites/ignition.js')).parseIgnition,
  },
  {
    name: 'betonline',
    cues: ['#'],
    start: /(?:BetOnline Poker|SportsBetting\.ag Poker|Tiger Gaming|Gear Poker|PayNoRake|ActionPoker\.com) Game #\d/,
    load: async () => (await import('../sites/betonline.js')).parseBetOnline,
  },
  {
    name: 'pokerstars',
    cues: ['#', '№', 'º', '°'],
    // In another language: its name, a hand's number and a time, as in `Mano n.º 27 de Zoom de PokerStars: … 18:02`.
    start:
      /^(?=[^\n:"]{0,60}PokerStars(?! (?:Zoom |Home )?(?:Game |Hand|Game#|Tournament)))[^\s*:#][^\n:#"]{0,60}?(?:#|№|n\.? ?[º°]) ?(?=\d.{0,300}\d:\d\d)/,
    load: async () => (await import('../sites/pokerstars-languages.js')).parsePokerStars,
  },
  {
    name: 'pokerstars',
    cues: ['#'],
    // Other rooms copy its layout under their own names.
    start: /^[\ufeff ]?(?!(?:Coin)?Poker Hand|PokerStars )[A-Z][\w .]{1,30} Hand #\d+: (?=.{0,300}\d{4}\/\d\d\/)/,
    load: async () => (await import('../sites/look-alikes.js')).parseLookAlike,
  },
];

/** The formats that are no site's plain text, and so are each divided in a way of their own. */
export const DOCUMENT_FORMATS: readonly (Format & Layout)[] = [
  { ...IPOKER_LAYOUT, preamble: IPOKER_SESSION, load: async () => (await import('../sites/ipoker.js')).parseIPoker },
  { ...OHH_LAYOUT, load: async () => (await import('../sites/ohh.js')).parseOhh },
  { ...PHH_LAYOUT, load: async () => (await import('../sites/phh.js')).parsePhh },
  { ...POKERNOW_LAYOUT, load: async () => (await import('../sites/pokernow.js')).parsePokerNow },
  {
    ...POKERNOW_JSON_LAYOUT,
    preamble: POKERNOW_JSON_HERO,
    load: async () => (await import('../sites/pokernow-json.js')).parsePokerNowJson,
  },
];

export const FORMATS: readonly Format[] = [...SITE_FORMATS, ...DOCUMENT_FORMATS];
