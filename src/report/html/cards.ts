import { SUIT_LETTERS } from '../../cards/card.js';
import { type Html, html } from './markup.js';

export const SUIT_SYMBOLS = '♣♦♥♠';

/** Cards such as `Ah` as faces from a four-colour deck. */
export function cardFaces(names: readonly string[]): Html {
  const faces = names.map(
    ([rank, suit]) => html`<span class="card ${suit}">${rank}${SUIT_SYMBOLS[SUIT_LETTERS.indexOf(suit)]}</span>`,
  );
  return html`${faces}`;
}
