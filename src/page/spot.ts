// All that the page shows follows from one Spot. It holds text as it was typed, so that a slip loses nothing, and the
// page's address holds all of it: #seat=AhKh&seat=QQ%2B&board=Qh7h2c&end
import { MAX_PLAYERS } from '../cards/card.js';

export const GAMES = {
  holdem: "Hold'em",
  shortdeck: 'Short deck',
  plo: 'Omaha',
  plo5: 'Omaha, five cards',
  plo6: 'Omaha, six cards',
  plo8: 'Omaha hi-lo',
  plo58: 'Omaha hi-lo, five cards',
  plo68: 'Omaha hi-lo, six cards',
};

export const STREET_NAMES = ['flop', 'turn', 'river'] as const;
export type Street = (typeof STREET_NAMES)[number];

export interface Seat extends Partial<Record<Street, string>> {
  /** A hand or a range. Under a street's name are the board's words that narrow it there, such as `set,flush-draw`. */
  readonly text: string;
}

/** By decision: the options of `equity` that it needs, and those that it may have. */
export const DECISIONS = {
  none: { needs: [], takes: [] },
  call: { needs: ['pot', 'call'], takes: ['player'] },
  bet: { needs: ['pot', 'bet', 'keep'], takes: ['player'] },
  'all-in': { needs: ['stacks'], takes: ['deadMoney', 'posted', 'payouts', 'player'] },
} as const;

const EQUITY_TEXTS = ['board', 'secondBoard', 'dead', 'tripsBeatStraight'] as const;
export const MONEY_TEXTS = [
  'pot',
  'call',
  'bet',
  'keep',
  'stacks',
  'deadMoney',
  'posted',
  'payouts',
  'player',
] as const;
/** The options of `pushFold`. The address puts `push.` before them. */
export const PUSH_TEXTS = ['stacks', 'players', 'blinds', 'ante', 'bbAnte', 'payouts', 'others'] as const;
const TEXTS = [...EQUITY_TEXTS, ...MONEY_TEXTS, ...PUSH_TEXTS.map((name) => `push.${name}` as const)];
export type TextName = (typeof TEXTS)[number];

export interface Spot extends Partial<Record<TextName, string>> {
  readonly tab: 'equity' | 'push';
  readonly game: keyof typeof GAMES;
  readonly decision: keyof typeof DECISIONS;
  readonly seats: readonly Seat[];
  /** The seat that is being edited and studied, from 0. */
  readonly open: number;
  /** By spot of push or fold, the range that was painted there. */
  readonly locks: Readonly<Record<string, string>>;
}

export type Change = (change: Partial<Spot>) => void;

export const EXAMPLE: Spot = {
  tab: 'equity',
  game: 'holdem',
  decision: 'call',
  seats: [{ text: 'AhKh' }, { text: '77+,ATs+,KTs+,QTs+,JTs,AJo+,KQo' }],
  open: 1,
  board: 'Qh7h6c',
  pot: '150',
  call: '50',
  'push.stacks': '10',
  locks: {},
};

export const OMAHA_EXAMPLE_SEATS: readonly Seat[] = [{ text: 'AA' }, { text: 'JT98' }];

const CHOICES = { tab: ['equity', 'push'], game: Object.keys(GAMES), decision: Object.keys(DECISIONS) };
/** The last word of an address. Without it, a link that was cut short would pass for another spot. */
const END = 'end';

/** An option's value as it is typed. `12,500` and `7,5` could each pass for one amount, so lists have spaces. */
export function typedText(value: unknown): string {
  return Array.isArray(value) ? value.join(' ') : String(value);
}

export function addressOf(spot: Spot): string {
  const pairs = [
    ...(['tab', 'game', 'decision', ...TEXTS] as const).flatMap((name) => (spot[name] ? [[name, spot[name]]] : [])),
    ...spot.seats.flatMap((seat) => [
      ['seat', seat.text],
      ...STREET_NAMES.flatMap((street) => (seat[street] ? [[street, seat[street]]] : [])),
    ]),
    ['open', `${spot.open + 1}`],
    ...Object.entries(spot.locks).map(([name, range]) => ['lock', `${name}=${range}`]),
  ];
  return `${new URLSearchParams(pairs)}&${END}`;
}

/** What can be read of a damaged address is kept. */
export function readAddress(address: string): { spot: Spot; isDamaged: boolean } {
  const pairs = [...new URLSearchParams(address)];
  const read: Record<string, string> = {};
  const seats: Seat[] = [];
  const locks: [string, string][] = [];
  let isDamaged = pairs.at(-1)?.[0] !== END;
  for (const [name, text] of pairs) {
    const choices = Object.hasOwn(CHOICES, name) && CHOICES[name as keyof typeof CHOICES];
    const isText = name === 'open' || TEXTS.includes(name as TextName);
    if (name === 'seat' && seats.length < MAX_PLAYERS) seats.push({ text });
    else if (STREET_NAMES.includes(name as Street) && seats.length > 0)
      Object.assign(seats.at(-1) as Seat, { [name]: text });
    else if (name === 'lock' && text.includes('=')) locks.push(text.split(/=(.*)/s, 2) as [string, string]);
    else if ((choices ? choices.includes(text) : isText) && !(name in read)) read[name] = text;
    else if (name !== END) isDamaged = true;
  }
  if (seats.length === 0 && Object.keys(read).length === 0) return { spot: EXAMPLE, isDamaged: true };
  while (seats.length < 2) seats.push({ text: '' });
  const open = Math.max(
    0,
    seats.findIndex((_, at) => `${at + 1}` === read.open),
  );
  const spot: Spot = {
    tab: 'equity',
    game: 'holdem',
    decision: 'none',
    ...read,
    seats,
    open,
    locks: Object.fromEntries(locks),
  };
  return { spot, isDamaged };
}

/** How the page's file begins, by which `runout page` knows one that it may replace. */
export const PAGE_MARK =
  '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="runout page">';
