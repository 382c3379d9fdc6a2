// From one term to the Omaha hands that it names: a known hand, a class, a top share, or most often a pattern.

import { type Card, cardOf, RANK_LETTERS, rankOf, SUIT_COUNT, SUIT_LETTERS, suitOf } from '../../cards/card.js';
import { rankAt, repeatedCard, suitAt } from '../../cards/parse.js';
import type { Game } from '../../evaluator/games.js';
import { grouped } from '../../support/text.js';
import { checkSpelling, isBoardWord } from '../notation/board-words.js';
import { isEveryHand, type Term, type TermReader } from '../notation/expression.js';
import { checkHand, fault, knownHand, Scanner, withSuitsInPlace } from '../notation/source.js';
import { everyHand, type HandSet, intersect, onlyHand, subtract, suitTablesOf, unpackSet } from '../sets/hand-set.js';
import { classOfHand, topShare } from './classes.js';
import { type Checks, costOf, Matcher, rowsOf, SUIT_VARIABLES } from './pattern.js';

/** The rows that the lists and spans of one pattern can be spelled out into. */
const MAX_PATTERN_ROWS = 10_000;
/** The sets of ranks that all the terms of a range can leave open, which is what reading it takes time for. */
const MAX_RANK_SETS = 2_000_000;

interface Rules {
  readonly game: Game;
  readonly holeCards: number;
  readonly matcher: Matcher;
}

/** A term that has been checked, and can be turned into hands. */
interface Reading {
  /** The sets of ranks that it leaves open. */
  readonly cost: number;
  hands(among?: HandSet): HandSet;
}

/** Reads every term at once, so that a mistake or too much work is refused before any is done. */
export function omahaTermReader(game: Game, holeCards: number, terms: readonly Term[]): TermReader {
  const matcher = new Matcher(suitTablesOf(holeCards));
  const readings = new Map<Term, Reading>();
  let cost = 0;
  for (const term of terms) {
    const reading = readingOf({ game, holeCards, matcher }, term);
    readings.set(term, reading);
    cost += reading.cost;
    if (cost <= MAX_RANK_SETS) continue;
    const cause = `the terms up to here leave more than ${grouped(MAX_RANK_SETS)} sets of ranks open, which is the limit`;
    throw fault(term, `${cause}; join some of them, as in (AA,KK):xxyy`, 'TOO_LARGE');
  }
  return (term, among) => (readings.get(term) as Reading).hands(among);
}

function readingOf(rules: Rules, term: Term): Reading {
  const { game, holeCards } = rules;
  const { packed } = term;
  if (packed) return { cost: packed.ranks.length, hands: () => unpackSet(packed) };
  const example = monkerExample(term);
  if (example?.length === holeCards) return { cost: 1, hands: () => classOfHand(example) };
  if (example) return patternReading(rules, term, patternLike(example));
  const cards = knownHand(game, term.text);
  if (cards?.length === holeCards) {
    checkHand(game, cards, term);
    return { cost: 1, hands: () => onlyHand(cards) };
  }
  const cost = costOf([], holeCards);
  if (isEveryHand(term) || isBoardWord(term.text)) return { cost, hands: () => everyHand(holeCards, game.lowestRank) };
  if (term.text.includes('%')) return { cost, hands: () => topShare(game, holeCards, term) };
  return patternReading(rules, term, spellingOf(term, holeCards));
}

function patternReading(rules: Rules, term: Term, { all, none }: Spelling): Reading {
  const { holeCards, matcher } = rules;
  const checks = checksOf(rules, term);
  const [wanted, unwanted] = [all, none].map((patterns) => patterns.map((text) => rowsOf(text, checks)));
  const hands = (among?: HandSet): HandSet => {
    let found = matcher.handsOf(wanted[0], among);
    for (const rows of wanted.slice(1)) found = intersect(found, matcher.handsOf(rows, found));
    for (const rows of unwanted) found = subtract(found, matcher.handsOf(rows, found));
    if (found.size > 0) return found;
    // Only a pattern that no hand at all fits is a mistake.
    if (among) return hands();
    throw fault(term, 'it holds no hand, as it needs a card twice or a fifth suit; change a card', 'EMPTY_RANGE');
  };
  return { cost: [...wanted, ...unwanted].flat().reduce((sum, row) => sum + costOf(row, holeCards), 0), hands };
}

function checksOf({ game, holeCards }: Rules, term: Term): Checks {
  const checkSize = (rows: number, cards: number): void => {
    if (rows > MAX_PATTERN_ROWS) {
      const cause = `its lists and spans make more than ${grouped(MAX_PATTERN_ROWS)} rows of cards, which is the limit`;
      throw fault(term, `${cause}; shorten them`, 'TOO_LARGE');
    }
    if (cards <= holeCards) return;
    const remedy = holeCards < Math.max(...game.holeCards) ? ', or set `holeCards`' : '';
    throw fault(term, `it is longer than a hand of ${holeCards} cards; take a card out${remedy}`);
  };
  return { fail: (cause) => fault(term, cause), checkSize };
}

// Puts what players type into the plain patterns of ProPokerTools, or refuses it where the two would differ.
//
// Nearly any word is a pattern there, since every letter is a rank, a suit or a variable. To a player `AQo` is offsuit
// and `BTN` a title, but as patterns they are "an ace, a queen and a third rank" and "a ten and two other ranks".

/** The hands that fit every pattern of `all` and none of `none`. */
interface Spelling {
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

function spellingOf(term: Term, holeCards: number): Spelling {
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
  const span = /[+-]/.test(text) ? `; that is for ${all} alone, so list the rest of the span too, with commas` : '';
  throw fault(term, `"${written}" has two meanings in Omaha; write ${remedy}${span}`);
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
function monkerExample(term: Term): Card[] | undefined {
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
function patternLike(example: readonly Card[]): Spelling {
  return plainPattern(example.map((card) => RANK_LETTERS[rankOf(card)] + SUIT_VARIABLES[suitOf(card)]).join(''));
}
