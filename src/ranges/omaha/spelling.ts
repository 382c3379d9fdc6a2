// Puts table talk and the suffix macros into the plain patterns of ProPokerTools.

import { type Card, cardOf, RANK_LETTERS, rankOf, SUIT_COUNT, suitOf } from '../../cards/card.js';
import { rankAt, repeatedCard } from '../../cards/parse.js';
import { quote } from '../../support/errors.js';
import { checkSpelling } from '../notation/board-words.js';
import type { Term } from '../notation/expression.js';
import { fault, warn } from '../notation/source.js';
import { SUIT_VARIABLES } from './pattern.js';

/** The hands that fit every pattern of `all` and none of `none`. */
export interface Spelling {
  readonly all: readonly string[];
  readonly none: readonly string[];
}

const SUFFIX_MACROS: Readonly<Record<string, Spelling>> = {
  $ds: { all: ['xxyy'], none: [] },
  $ss: { all: ['xxyz'], none: [] },
  $np: { all: ['*'], none: ['RR'] },
  $op: { all: ['RRON'], none: [] },
  $tp: { all: ['RROO'], none: [] },
  $nt: { all: ['*'], none: ['RRR'] },
  $rb: { all: ['*'], none: ['xx'] },
};

const SUITEDNESS: Readonly<Record<string, Spelling>> = {
  ds: SUFFIX_MACROS.$ds,
  ss: { all: ['xx'], none: ['xxyy'] },
};

/** Ranks, perhaps `x`s, perhaps `ds` or `ss`; or a span of those. */
const TABLE_TALK = /^([2-9TJQKA]+)(x*)(ds|ss)?(?:\+|-|-[2-9TJQKA]+\2\3?)?(ds|ss)?$/i;

/** Words for every hand that are patterns too, and how to write those. */
const ANY_HAND: ReadonlyMap<string, string> = new Map([
  ['ATC', 'ATc'],
  ['atc', 'ATc'],
  ['ANY', 'ANy'],
]);

const LOOSE_SUFFIX = /(?<=[\w*\])] +)(?:ds|ss|\$(?:ds|ss|np|op|tp|nt|rb))(?![^\s,;)])/iy;
const ODD_VARIABLE = /[befgilmuv]/i;

export function spellingOf(term: Term, holeCards: number): Spelling {
  const text = term.text
    .replace(/\s|\ufe0e|\ufe0f/g, '')
    .replaceAll('10', 'T')
    .replaceAll('–', '-')
    .replace(/\?\??/g, '*');
  warnOfLooseSuffix(term);
  const macro = text[0] === '$' && SUFFIX_MACROS[text.toLowerCase()];
  if (macro) return macro;
  const meansCards = ANY_HAND.get(text);
  if (meansCards) {
    warn(term, `${quote(text)} is every hand; for the pattern of those letters, write ${meansCards}`);
    return { all: ['*'], none: [] };
  }
  checkNotAWord(term);
  warnOfSuitAfterCards(term, text, holeCards);
  return tableTalk(term, text, holeCards) ?? { all: [text], none: [] };
}

/** A space separates terms, so `AA ds` adds every hand with a diamond and a spade. */
function warnOfLooseSuffix(term: Term): void {
  LOOSE_SUFFIX.lastIndex = term.at;
  if (!LOOSE_SUFFIX.test(term.source.text)) return;
  warn(
    term,
    `${quote(term.text)} adds hands, as a space separates terms; to narrow the term before it, drop the space`,
  );
}

/** `AsKsxx` looks like `AAxx`, but is no table talk, as it names suits. */
function warnOfSuitAfterCards(term: Term, text: string, holeCards: number): void {
  const [, cards, fillers] = /^((?:[2-9TJQKA][cdhs])+)(x+)$/i.exec(text) ?? [];
  if (!cards || cards.length / 2 + fillers.length !== holeCards) return;
  const free = cards + '*'.repeat(fillers.length);
  warn(term, `in ${quote(text)}, x is one other suit, as in ProPokerTools; for any cards, write ${free}`);
}

/** Nearly any word is a pattern, since letters are variables. A slip such as `flsh`, or a title, must not pass for one. */
function checkNotAWord(term: Term): void {
  const letters = term.text.replace(/\$(?:\dg|.)/gi, '');
  const isOdd = ODD_VARIABLE.test(letters);
  if (isOdd || (/^[A-Z]?[a-z_-]{3,}\+?$|^[a-z]{3}$/.test(letters) && /[nopr]/.test(letters))) checkSpelling(term);
  if (!isOdd) return;
  const cause = 'any letter that is no rank or suit is a rank variable';
  warn(term, `${quote(term.text)} is read as a pattern, in which ${cause}; if that is meant, R, O, N and P are usual`);
}

function tableTalk(term: Term, text: string, holeCards: number): Spelling | undefined {
  const [, ranks, fillers, inner, outer] = TABLE_TALK.exec(text) ?? [];
  if (!ranks) return undefined;
  const suffix = (outer ?? inner)?.toLowerCase();
  const size = ranks.length + fillers.length;
  if (size > holeCards || (inner && outer && inner !== outer)) return undefined;
  const pattern = text.replace(/x|ds|ss/gi, '');
  if (suffix) {
    // With more cards than a hand has, the other reading would be refused.
    if (size < holeCards && text === ranks + inner) {
      const [meaning, cards] = [suffix === 'ds' ? 'double' : 'single', `s${ranks}${suffix[0]}`];
      warn(term, `${quote(text)} is ${meaning}-suited; for the suits that those letters name, write ${cards}`);
    }
    return { all: [pattern, ...SUITEDNESS[suffix].all], none: SUITEDNESS[suffix].none };
  }
  if (!fillers) return undefined;
  if (size === holeCards) {
    warn(term, `in ${quote(text)}, x is any card; ${text.replace(/x/gi, 'y')} means suits, as in ProPokerTools`);
    return { all: [pattern], none: [] };
  }
  if (fillers.length > 1) {
    warn(term, `${quote(text)} is short of ${holeCards} cards, so x is a suit; for any cards, write ${pattern}`);
  }
  return undefined;
}

// MonkerSolver's classes, such as `(AK)QJ`: ranks in brackets share a suit, and each group and bare rank has its own.

const CLASS = /^(?:\([2-9TJQKA]+\)|[2-9TJQKA])+$/i;

/** One way to give the ranks suits, or undefined if the term is no such class. */
export function monkerExample(term: Term): Card[] | undefined {
  const { text } = term;
  if (!(term.isMonker || text.includes('(')) || !CLASS.test(text)) return undefined;
  const cards: Card[] = [];
  let suit = 0;
  for (let at = 0, isOpen = false; at < text.length; at++) {
    if (text[at] === '(' || text[at] === ')') isOpen = !isOpen;
    else cards.push(cardOf(rankAt(text, at), suit));
    if (!isOpen) suit++;
  }
  if (suit > SUIT_COUNT || repeatedCard(cards) !== undefined) {
    const cause = suit > SUIT_COUNT ? 'a fifth suit' : 'a card twice';
    throw fault(term, `it holds no hand, as it needs ${cause}; ranks in brackets share a suit`, 'EMPTY_RANGE');
  }
  if (suit === 1 && !term.isMonker) {
    warn(term, `${quote(text)} is all of one suit, as in MonkerSolver; for any suits, leave the brackets out`);
  }
  return cards;
}

/** For a class that is not the size of a hand. */
export function patternLike(example: readonly Card[]): string {
  return example.map((card) => RANK_LETTERS[rankOf(card)] + SUIT_VARIABLES[suitOf(card)]).join('');
}
