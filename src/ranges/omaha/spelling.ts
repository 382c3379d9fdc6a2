// Puts what players type into the plain patterns of ProPokerTools, or refuses it where the two would differ.
//
// Nearly any word is a pattern there, since every letter is a rank, a suit or a variable. To a player `AQo` is offsuit
// and `BTN` a title, but as patterns they are "an ace, a queen and a third rank" and "a ten and two other ranks".
import { type Card, cardOf, RANK_LETTERS, rankOf, SUIT_COUNT, SUIT_LETTERS, suitOf } from '../../cards/card.js';
import { rankAt, repeatedCard, suitAt } from '../../cards/parse.js';
import { checkSpelling } from '../notation/board-words.js';
import type { Term } from '../notation/expression.js';
import { fault, Scanner, withSuitsInPlace } from '../notation/source.js';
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

/** In these letter cases only: `ATc` is a pattern, an ace and the ten of clubs. */
const ANY_HAND = ['ATC', 'atc', 'ANY'];
/** `[Ah,Kh,Qd,Jd]` is a hand as some programs print it, and a list of cards in ProPokerTools. */
const BRACKETED_HANDS = /^(?:\[(?:[2-9TJQKA][cdhs],){3,5}[2-9TJQKA][cdhs]\])+$/i;
const FEWEST_HOLE_CARDS = 4;

function plainPattern(text: string): Spelling {
  return { all: [text], none: [] };
}

export function spellingOf(term: Term, holeCards: number): Spelling {
  const text = term.text
    .replace(/\s|\ufe0e|\ufe0f/g, '')
    .replaceAll('10', 'T')
    .replaceAll('–', '-')
    .replace(/\?\??/g, '*')
    .replace(/[♣♦♥♠](?=[2-9TJQKAx])/gi, (symbol) => SUIT_LETTERS[suitAt(symbol, 0)]);
  if (ANY_HAND.includes(text)) return plainPattern('*');
  checkNotAWord(term);
  checkNotAFragment(term, text);
  checkSuffix(term, text);
  if (BRACKETED_HANDS.test(text)) {
    const cards = text.slice(1, text.indexOf(']'));
    throw fault(term, `for one hand, write ${cards.replaceAll(',', '')}; for any of these cards, write (${cards})`);
  }
  const macro = text[0] === '$' ? SUFFIX_MACROS[text.toLowerCase()] : undefined;
  return macro ?? tableTalk(term, text, holeCards) ?? plainPattern(withSuitsInPlace(text));
}

/** The letters that are no rank, no suit and none of the usual variables. */
const ODD_LETTER = /[befgilmuv]/i;
/** Seats whose names have no odd letter. */
const SEAT = /^(?:CO|[Cc]o|HJ|[Hh]j|OOP|oop)$/;
/** Words such as `trash` and `top`: small letters, with a rank and a rank variable among them. */
const SMALL_WORD = /^(?=.*[nopr])(?=.*[atjqk])[A-Za-z][a-z_-]{2,}\+?$/;

function checkNotAWord(term: Term): void {
  const letters = term.text.replace(/\$(?:\dg|rb|.)/gi, '');
  if (!ODD_LETTER.test(letters) && !SEAT.test(letters) && !SMALL_WORD.test(letters)) {
    if (/^[a-z]{3,}$/.test(letters) && /[nopr]/.test(letters)) checkSpelling(term);
    return;
  }
  checkSpelling(term);
  throw fault(term, 'it looks like a word; take a title out, and in a pattern write rank variables as R, O, N and P');
}

const AFTER_SPACE = /(?<=(?:[^\s,;&!:([{\]]|[^\d%]\])[^\S\r\n]+\(?)/y;
const STARTS_CHAIN = /(?<=^|[,;(]\s*|\n)/y;
const BEFORE_SPACE = /[^\S\r\n]+(?![([]?[\d.]+%)[\w*?$]/y;

/** `QQ ds` and `A K Q J` are one pattern to a player, but a space would add every hand that fits the fragment. */
function checkNotAFragment(term: Term, text: string): void {
  if (/[2-9TJQKA].*[2-9TJQKA]|\$\dg/i.test(text)) return;
  const sees = (pattern: RegExp, offset = 0): boolean => new Scanner(term.source, term.at + offset).sees(pattern);
  if (!sees(AFTER_SPACE) && !(sees(STARTS_CHAIN) && sees(BEFORE_SPACE, term.text.length))) return;
  throw fault(term, 'a space separates terms; for one pattern, such as AAds, drop the space, and for two put a comma');
}

/** Ranks with a suffix of Hold'em's, or `r` for rainbow, or a suit twice; or a span of those. */
const SUFFIXED = /^([2-9TJQKA]{2,6}|[2-9TJQKA](?=x))x*(s|o|r|ns|cc|dd|hh)x*(?:$|[+-])/i;

function checkSuffix(term: Term, text: string): void {
  const [, kicker] = /^A([2-9TJQ])x*\+$/i.exec(text) ?? [];
  if (kicker) throw fault(term, `"+" steps all ranks up, and the ace cannot; for higher kickers, write A[${kicker}-K]`);
  const [, ranks, written] = SUFFIXED.exec(text) ?? [];
  // In capitals O, R and N are rank variables, and `AKhh` names two cards.
  if (!ranks || /^[ORN]/.test(written) || withSuitsInPlace(text) !== text) return;
  const suffix = written.toLowerCase();
  const [first, second = '*', ...rest] = ranks.toUpperCase();
  const [all, others] = [ranks.toUpperCase(), rest.join('')];
  const suited = first === second ? `${all}:xx` : `${first}x${second}x${others}`;
  const remedies: Record<string, string> = {
    s: `${suited} for suited, or [${text}] for the spade`,
    o: `${all}!${suited.replace(`${all}:`, '')} for not suited, or ${all}O for another rank`,
    r: `${all}$rb for rainbow, or ${all}R for another rank`,
    ns: `${all}$rb for not suited, or [${text}] for the spade`,
  };
  const remedy = remedies[suffix] ?? `each suit after its rank, or ${all}:${suffix} for any two of that suit`;
  throw fault(term, `"${written}" has two meanings in Omaha; write ${remedy}`);
}

/** Ranks or cards, perhaps `x`s, perhaps `ds` or `ss`; or a span of those. */
const TABLE_TALK = /^((?:[2-9TJQKA][cdhs]??)+?)(x*)(ds|ss)?(\+|-|-(?:[2-9TJQKA][cdhs]??)+?\2\3?)?(ds|ss)?$/i;

/** `AAxx` and `JT98ds` as players say them, where `x` is any card. Undefined for any other text. */
function tableTalk(term: Term, text: string, holeCards: number): Spelling | undefined {
  const [, cards, fillers, inner, span = '', outer] = (text.length < 40 && TABLE_TALK.exec(text)) || [];
  const suffix = (outer ?? inner)?.toLowerCase();
  if (!cards || !(fillers || suffix) || (inner && outer && inner !== outer)) return undefined;
  if (span === '-' && outer)
    throw fault(term, `"-" makes a span; write ${cards}${outer}, or ${cards}-$${outer} for those below too`);
  const ranks = cards.replace(/[cdhs]/gi, '');
  const size = ranks.length + fillers.length;
  // `Ax` and `AKx` mean the same either way. `Jcx` and `AhKds` are more likely ProPokerTools' own.
  if (ranks === cards ? size < FEWEST_HOLE_CARDS && fillers.length === 1 && !suffix : size < 3 || !fillers)
    return undefined;
  if (fillers && (size > holeCards || (size < FEWEST_HOLE_CARDS && !suffix))) {
    const free =
      size > holeCards
        ? 'choose a game with more cards'
        : `write ${cards.padEnd(cards.length + holeCards - ranks.length, '*')}`;
    const suits = cards + 'y'.repeat(fillers.length);
    throw fault(
      term,
      `it has ${size} cards, and a hand ${holeCards}; if x is any card, ${free}, and if a suit, write ${suits}`,
    );
  }
  const pattern = cards + span.replace(/x+(?:ds|ss)?$|ds$|ss$/i, '');
  return suffix ? { all: [pattern, ...SUITEDNESS[suffix].all], none: SUITEDNESS[suffix].none } : plainPattern(pattern);
}

const MONKER_CLASS = /^(?:\([2-9TJQKA]+\)|[2-9TJQKA])+$/i;

/**
 * One hand of a class as MonkerSolver writes it, or undefined if the term is none. In `(AK)QJ` the ranks in brackets
 * share a suit, and each group and bare rank has its own.
 */
export function monkerExample(term: Term): Card[] | undefined {
  const { text } = term;
  if (!(term.isMonker || text.includes('(')) || !MONKER_CLASS.test(text)) return undefined;
  const cards: Card[] = [];
  let suit = 0;
  for (let at = 0, isOpen = false; at < text.length; at++) {
    if (text[at] === '(' || text[at] === ')') isOpen = !isOpen;
    else cards.push(cardOf(rankAt(text, at), suit));
    if (!isOpen) suit++;
  }
  if (suit <= SUIT_COUNT && repeatedCard(cards) === undefined) return cards;
  const cause = suit > SUIT_COUNT ? 'a fifth suit' : 'a card twice';
  throw fault(term, `it holds no hand, as it needs ${cause}; ranks in brackets share a suit`, 'EMPTY_RANGE');
}

/** A class with fewer cards than a hand is a pattern: `(AK)(QJ)` of five cards is `AwKwQxJx`. */
export function patternLike(example: readonly Card[]): Spelling {
  return plainPattern(example.map((card) => RANK_LETTERS[rankOf(card)] + SUIT_VARIABLES[suitOf(card)]).join(''));
}
