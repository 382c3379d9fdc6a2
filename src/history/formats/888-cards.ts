// 888 writes cards in the language of the player's client.
import { RANK_LETTERS, SUIT_LETTERS } from '../../cards/card.js';

/** Jack, queen, king and ace. A hand is read in the first language that has all of its ranks. */
const COURTS = [
  ['J', 'Q', 'K', 'A'],
  ['B', 'D', 'K', 'A'], // German
  ['B', 'V', 'H', 'A'], // Dutch
  ['Kn', 'D', 'K', 'E'], // Swedish
  ['V', 'D', 'R', 'A'], // French
  ['W', 'D', 'K', 'A'], // Polish
  ['В', 'Д', 'К', 'Т'], // Russian
  ['Â', 'Ä', 'Ê', 'Ò'], // Russian in Windows-1251, where the file has too little Cyrillic to be recognised
];
const RANKS = COURTS.map((courts) => [...RANK_LETTERS.slice(0, -courts.length), ...courts]);

/** Clubs, diamonds, hearts and spades. Where two languages fit, they differ only in what the suits are called. */
const SUITS = [
  [...SUIT_LETTERS],
  ['Kreuz', 'Karo', 'Herz', 'Pik'], // German
  ['Trefl', 'Karo', 'Kier', 'Pik'], // Polish
  ['t', 'd', 'c', 'p'], // Spanish
  ['t', 'k', 'c', 'p'], // French
  ['f', 'q', 'c', 'p'], // Italian
  ['p', 'o', 'c', 'e'], // Portuguese
];

const HAS_CARDS = /^\*\* Dealing |^Dealt to | (?:shows|mucks) \[[^[]*$/;

/** The lines with their cards in English, or as they are if no one language fits them all. */
export function withEnglishCards(lines: string[]): string[] {
  const cards = lines.map(cardWords);
  const words = cards.flat();
  for (const ranks of RANKS) {
    for (const suits of SUITS) {
      if (!words.every((word) => inEnglish(word, ranks, suits))) continue;
      return lines.map((line, at) => {
        const english = cards[at].map((word) => inEnglish(word, ranks, suits));
        return english.length > 0 ? `${line.slice(0, line.lastIndexOf('['))}[${english.join(' ')}]` : line;
      });
    }
  }
  return lines;
}

function cardWords(line: string): string[] {
  if (!line.endsWith(']') || !HAS_CARDS.test(line)) return [];
  return line.slice(line.lastIndexOf('[') + 1, -1).match(/[^\s,]+/g) ?? [];
}

function inEnglish(word: string, ranks: readonly string[], suits: readonly string[]): string | undefined {
  const suit = suits.findIndex((name) => word.endsWith(name));
  const rank = suit < 0 ? -1 : ranks.indexOf(word.slice(0, -suits[suit].length).replace('10', 'T'));
  return rank < 0 ? undefined : RANK_LETTERS[rank] + SUIT_LETTERS[suit];
}
