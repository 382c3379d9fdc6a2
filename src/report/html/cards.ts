import { SUIT_LETTERS } from '../../cards/card.js';
import { type Html, html } from './markup.js';

const SUIT_SYMBOLS = '♣♦♥♠';

/** `Ah` as `A♥`. */
export function withSuitSymbol([rank, suit]: string): string {
  return rank + SUIT_SYMBOLS[SUIT_LETTERS.indexOf(suit)];
}

/** Cards such as `Ah` as faces from a four-colour deck. */
export function cardFaces(names: readonly string[]): Html {
  return html`${names.map((name) => html`<span class="card ${name[1]}">${withSuitSymbol(name)}</span>`)}`;
}
