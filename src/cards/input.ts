import { quote, RunoutError } from '../support/errors.js';
import { CARD_COUNT, type Card, cardName, cardOf, cardsText } from './card.js';
import { type CardSet, overlaps, setOfOne } from './card-set.js';
import { parseCards, rankAt, repeatedCard, suitAt, tryCards } from './parse.js';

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

/** Distinct cards, in a list of their own. */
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
