import type { Game } from '../../evaluator/games.js';
import { grouped } from '../../support/text.js';
import { isBoardWord } from '../notation/board-words.js';
import { isEveryHand, type Term, type TermReader } from '../notation/expression.js';
import { checkHand, fault, knownHand } from '../notation/source.js';
import { everyHand, type HandSet, intersect, onlyHand, subtract, suitTablesOf, unpackSet } from '../sets/hand-set.js';
import { classOfHand, topShare } from './classes.js';
import { type Checks, costOf, Matcher, rowsOf } from './pattern.js';
import { monkerExample, patternLike, type Spelling, spellingOf } from './spelling.js';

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
