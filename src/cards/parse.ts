// From cards as people and programs give them to checked card numbers.
import { quote, RunoutError } from '../support/errors.js';
import { CARD_COUNT, type Card, cardName, cardOf, cardsText, RANK_LETTERS, SUIT_LETTERS } from './card.js';
import { type CardSet, overlaps, setOfOne } from './card-set.js';

const NONE = -1;
const TEN = RANK_LETTERS.indexOf('T');
const SUIT_SYMBOLS = ['♣♧', '♦♢', '♥♡', '♠♤'];
// Emoji suits are followed by a variation selector.
const SEPARATOR = /[\s,[\]]|\ufe0e|\ufe0f/;

function asciiTable(letters: string): Int8Array {
  const table = new Int8Array(128).fill(NONE);
  for (let index = 0; index < letters.length; index++) {
    table[letters.toLowerCase().charCodeAt(index)] = index;
    table[letters.toUpperCase().charCodeAt(index)] = index;
  }
  return table;
}

const RANK_BY_CODE = asciiTable(RANK_LETTERS);
const SUIT_BY_CODE = asciiTable(SUIT_LETTERS);

/** The rank whose letter stands at `at`, or -1. */
export function rankAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code < 128 ? RANK_BY_CODE[code] : NONE;
}

/** The suit whose letter or symbol stands at `at`, or -1. */
export function suitAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code < 128 ? SUIT_BY_CODE[code] : SUIT_SYMBOLS.findIndex((symbols) => symbols.includes(text[at]));
}

/** The character at `at` for a message, with its code point where it could pass for another. */
export function describeCharacter(text: string, at: number): string {
  const code = text.codePointAt(at) ?? 0;
  const shown = `"${String.fromCodePoint(code)}"`;
  const script = /\p{sc=Cyrillic}/u.test(shown) ? 'Cyrillic, ' : /\p{sc=Greek}/u.test(shown) ? 'Greek, ' : '';
  return code > 32 && code < 127 ? shown : `${shown} (${script}U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** Reads cards into `cards`, and returns the first fault, if there is one. */
function scan(text: string, cards: Card[]): { at: number; wanted: 'rank' | 'suit' } | undefined {
  let at = 0;
  while (at < text.length) {
    let rank = rankAt(text, at);
    if (rank === NONE && text.startsWith('10', at)) {
      rank = TEN;
      at++;
    }
    if (rank !== NONE) {
      const suit = suitAt(text, ++at);
      if (suit === NONE) return { at, wanted: 'suit' };
      cards.push(cardOf(rank, suit));
    } else if (text[at] !== ' ' && !SEPARATOR.test(text[at])) {
      return { at, wanted: 'rank' };
    }
    at++;
  }
  return undefined;
}

/** The cards of `text`, repeats included, or undefined if it holds anything else. */
export function tryCards(text: string): Card[] | undefined {
  const cards: Card[] = [];
  return scan(text, cards) ? undefined : cards;
}

/** 0 if `text` holds anything but cards. */
export function cardCount(text: string): number {
  return tryCards(text)?.length ?? 0;
}

/** Reads `AhKh`, `Ah Kh`, `ah,kh`, `10h`, `A♥` or `[Ah Kh]`. A card is 4 * rank + suit. */
export function parseCards(text: string): Card[] {
  if (typeof text !== 'string')
    throw new RunoutError('BAD_CARD', `cards must be text such as "AhKh", not ${typeof text}`);
  const cards: Card[] = [];
  const fault = scan(text, cards);
  if (fault) {
    const found = fault.at < text.length ? `${describeCharacter(text, fault.at)} is not a` : 'the last card has no';
    const remedy = fault.wanted === 'rank' ? 'ranks are 2-9, T, J, Q, K and A' : 'suits are c, d, h and s';
    throw new RunoutError('BAD_CARD', `cannot read the cards ${quote(text)}: ${found} ${fault.wanted}; ${remedy}`);
  }
  const repeated = repeatedCard(cards);
  if (repeated !== undefined) {
    throw new RunoutError('DUPLICATE_CARD', `${cardName(repeated)} appears twice in ${quote(text)}; remove one`);
  }
  return cards;
}

const seen = new Uint8Array(CARD_COUNT);

/** The first card that `cards` holds twice. */
export function repeatedCard(cards: readonly Card[]): Card | undefined {
  let checked = 0;
  while (checked < cards.length && !seen[cards[checked]]) seen[cards[checked++]] = 1;
  for (let index = 0; index < checked; index++) seen[cards[index]] = 0;
  return cards[checked];
}

/** Cards one by one, each a number or a name such as `Ah`. */
export type CardList = ArrayLike<Card | string>;

/** Text such as `AhKh`, or a list of cards. */
export type CardsInput = string | CardList;

export function isCardList(input: unknown): input is CardList {
  return Array.isArray(input) || (ArrayBuffer.isView(input) && 'length' in input);
}

function checkCard(card: unknown): Card {
  if (typeof card === 'number' && card >>> 0 === card && card < CARD_COUNT) return card;
  const named = typeof card === 'string' ? tryCards(card) : undefined;
  if (named?.length === 1) return named[0];
  const shown =
    typeof card === 'string' ? quote(card) : typeof card === 'number' ? card : `a value of type ${typeof card}`;
  const remedy = 'a list holds single cards, each a name such as "Ah" or 4 * rank + suit, from 0 to 51';
  throw new RunoutError('BAD_CARD', `${shown} is not a card; ${remedy}`);
}

function copyOf(list: CardList): Card[] {
  const cards: Card[] = [];
  for (let index = 0; index < list.length; index++) cards.push(checkCard(list[index]));
  return cards;
}

/** The numbers of distinct cards, 4 * rank + suit, from text such as `AhKh` or a list such as `['Ah', 'Kh']`. */
export function cardsOf(input: CardsInput): Card[] {
  if (!isCardList(input)) return parseCards(input);
  const cards = copyOf(input);
  const repeated = repeatedCard(cards);
  if (repeated === undefined) return cards;
  throw new RunoutError('DUPLICATE_CARD', `${cardName(repeated)} appears twice in ${cardsText(cards)}; remove one`);
}

/** A list of cards as text, such as `2cAs`. */
export function formatCards(cards: CardList): string {
  if (isCardList(cards)) return cardsText(copyOf(cards));
  throw new RunoutError('BAD_CARD', `cards must be a list such as [0, 51] or ["2c", "As"], not ${typeof cards}`);
}

export function textOf(input: CardsInput): string {
  return typeof input === 'string' ? input : formatCards(input);
}

// For inner loops, which should build no lists. Plain cards are numbers, names in a list, or text such as `AhKh`.
// Any other spelling, and any fault, gives -1 here and is left to `cardsOf`.

const NOT_PLAIN = -1;

/** How many cards there are, if they are plain. */
export function plainSize(input: CardsInput): number {
  return typeof input === 'string' ? input.length / 2 : input.length;
}

function cardAt(text: string, at: number): Card {
  const rank = rankAt(text, at);
  const suit = suitAt(text, at + 1);
  return rank < 0 || suit < 0 ? NOT_PLAIN : cardOf(rank, suit);
}

export function plainCardOf(input: CardsInput, index: number): Card {
  if (typeof input === 'string') return cardAt(input, 2 * index);
  const item = input[index];
  if (typeof item === 'string') return item.length === 2 ? cardAt(item, 0) : NOT_PLAIN;
  return typeof item === 'number' && item >>> 0 === item && item < CARD_COUNT ? item : NOT_PLAIN;
}

export function plainCardSet(input: CardsInput): CardSet {
  let set = 0;
  for (let index = 0, size = plainSize(input); index < size; index++) {
    const card = plainCardOf(input, index);
    if (card === NOT_PLAIN || overlaps(set, setOfOne(card))) return NOT_PLAIN;
    set += setOfOne(card);
  }
  return set;
}
