// Every format that is read. A reader is loaded when its first hand is met.
import { IPOKER_LAYOUT } from './ipoker-layout.js';
import { OHH_LAYOUT } from './ohh/layout.js';
import { PHH_LAYOUT } from './phh/layout.js';
import { POKERNOW_LAYOUT } from './pokernow/layout.js';
import type { Format, Layout } from './shared/format.js';
import { SITE_FORMATS } from './sites.js';

/** The formats that are no site's plain text, and so are each divided in a way of their own. */
export const DOCUMENT_FORMATS: readonly (Format & Layout)[] = [
  { ...IPOKER_LAYOUT, load: async () => (await import('./ipoker.js')).parseIPoker },
  { ...OHH_LAYOUT, load: async () => (await import('./ohh/ohh.js')).parseOhh },
  { ...PHH_LAYOUT, load: async () => (await import('./phh/phh.js')).parsePhh },
  { ...POKERNOW_LAYOUT, load: async () => (await import('./pokernow/pokernow.js')).parsePokerNow },
];

export const FORMATS: readonly Format[] = [...SITE_FORMATS, ...DOCUMENT_FORMATS];
