// Controls, and the marks that reorder or break a line.
const UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
// Those of them that `JSON.stringify` leaves as they are.
const UNPRINTABLE_IN_JSON = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
/** What a sum of shares can be off by. */
export const SUM_ERROR = 1e-13;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A user's text with everything that a terminal would obey spelled out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

export function percent(fraction: number, digits = 2): string {
  return `${(fraction * 100).toFixed(digits)}%`;
}

/** A probability or an equity in percent. Only a certainty is 0% or 100%: what would round to one is `<0.01%` or `>99.99%`. */
export function chance(fraction: number, digits = 2): string {
  const text = percent(fraction, digits);
  const step = 10 ** -(digits + 2);
  if (text === percent(0, digits) && fraction > SUM_ERROR) return `<${percent(step, digits)}`;
  return text === percent(1, digits) && fraction < 1 - SUM_ERROR ? `>${percent(1 - step, digits)}` : text;
}

/** `1,234,567`, without the start-up cost of Intl. */
export function grouped(value: number, digits = 0): string {
  const [whole, fraction] = value.toFixed(digits).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

/** `1 hand`, `1,200 hands`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** JSON that is safe to show in a terminal: on one line unless it is indented, and with no line feed at its end. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNPRINTABLE_IN_JSON, escaped);
}

export function jsonText(value: unknown): string {
  return `${safeJson(value, 2)}\n`;
}
