// The values of a hand in JSON, as far as writers differ in them.
import type { Card } from '../../../cards/card.js';
import { tryCards } from '../../../cards/parse.js';
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import { reject } from '../../model/refusal.js';

export type Fields = Record<string, unknown>;

const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"|[{}]/g;

/** The object that `text` starts with. What follows it, such as the rest of an array, is left to the caller. */
export function readObject(hand: HandBuilder, text: string): Fields {
  const objectUpTo = (end: number): Fields | undefined => {
    try {
      const document = JSON.parse(text.slice(0, end));
      hand.overrun = end;
      return document;
    } catch {
      return undefined;
    }
  };
  const document = objectUpTo(text.lastIndexOf('}') + 1) ?? objectUpTo(endOfObject(text));
  return document ?? reject('the hand is cut off, or is not valid JSON');
}

function endOfObject(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) return index + 1;
  }
  return 0;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectAt(fields: Fields, key: string): Fields {
  const value = fields[key];
  return isObject(value) ? value : {};
}

/** In the order of their key `counter`, if that tells them all apart. */
export function objectsAt(fields: Fields, key: string, counter = ''): Fields[] {
  const values = fields[key] ?? [];
  if (!Array.isArray(values) || !values.every(isObject)) reject(`${key} is not a list of objects`);
  const numbers = new Set(values.map((value) => numberOf(value[counter])).filter(Number.isFinite));
  return numbers.size < values.length ? values : values.toSorted((a, b) => Number(a[counter]) - Number(b[counter]));
}

/** Some writers put numbers in quotes. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' || (typeof value === 'string' && value.trim() !== '') ? Number(value) : Number.NaN;
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** The cards that are known, from a list or from text. */
export function cardsOf(cards: unknown): Card[] {
  const words = Array.isArray(cards) ? cards.map(textOf) : [textOf(cards)];
  const text = words.filter((card) => !/^[x?]*$/i.test(card)).join(' ');
  return tryCards(text) ?? reject(`cannot read the cards ${quote(text)}`);
}

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}
