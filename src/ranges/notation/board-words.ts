// The words that ask how a hand meets the board: `top-pair+`, `nuts`, `draw`.

import { closestMatch } from 'leven';
import { BOARD_SIZE, type Card, cardOf, SUITS } from '../../cards/card.js';
import {
  ALL_RANKS,
  type CardSet,
  countRanks,
  highestRank,
  overlaps,
  ranksIn,
  ranksInSuit,
  setOf,
} from '../../cards/card-set.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { canDraw, DRAW_NAMES, DrawFinder, type DrawName, drawBit } from '../../evaluator/draws.js';
import { FLOP_SIZE, type Game } from '../../evaluator/games.js';
import { MADE_HANDS, type MadeHand, MadeHandFinder, madeHandOrder } from '../../evaluator/made-hands.js';
import type { BoardQuestion } from '../sets/packed-hands.js';
import { type Excerpt, fault, Scanner } from './source.js';

type Passes = (hand: CardSet) => boolean;

export interface HandTest {
  readonly question: BoardQuestion;
  readonly passes: Passes;
}

/** The cards of the board that each street has seen. */
export const STREETS: ReadonlyMap<string, number> = new Map([
  ['flop', FLOP_SIZE],
  ['turn', FLOP_SIZE + 1],
  ['river', BOARD_SIZE],
]);

/** Words for the best of a made hand, as `tptk` is the best of top pair, and how to tell those hands on a board. */
const BEST_OF_THEIR_KIND: Readonly<Record<string, { of: MadeHand; on(board: CardSet): Passes }>> = {
  tptk: {
    of: 'top-pair',
    on: (board) => (hand) => (ranksIn(hand) & (1 << highestRank(ALL_RANKS ^ ranksIn(board)))) !== 0,
  },
  'top-set': {
    of: 'set',
    on: (board) => {
      const top = 1 << highestRank(ranksIn(board));
      return (hand) => SUITS.filter((suit) => ranksInSuit(hand, suit) & top).length >= 2;
    },
  },
  'nut-flush': {
    of: 'flush',
    on: (board) => {
      const suit = SUITS.find((one) => countRanks(ranksInSuit(board, one)) >= FLOP_SIZE) ?? 0;
      const nutCard = setOf([cardOf(highestRank(ALL_RANKS ^ ranksInSuit(board, suit)), suit)]);
      return (hand) => overlaps(hand, nutCard);
    },
  },
};

const SHORT_DRAWS: Readonly<Record<string, DrawName>> = {
  fd: 'flush-draw',
  nfd: 'nut-flush-draw',
  bdfd: 'backdoor-flush-draw',
  oesd: 'open-ended',
};

const DRAW_WORDS: readonly string[] = [...DRAW_NAMES, ...Object.keys(SHORT_DRAWS)];
export const MORE_WORDS = ['nuts', ...Object.keys(BEST_OF_THEIR_KIND), 'pair', ...Object.keys(SHORT_DRAWS)];
const WORDS: ReadonlySet<string> = new Set([...MADE_HANDS, ...DRAW_NAMES, ...MORE_WORDS]);

function wordOf(text: string): string {
  return (text.endsWith('+') ? text.slice(0, -1) : text).toLowerCase();
}

export function isBoardWord(text: string): boolean {
  return WORDS.has(wordOf(text));
}

export function boardTest(game: Game, board: readonly Card[], term: Excerpt): HandTest {
  checkNextWord(term);
  if (board.length === 0) throw fault(term, 'it is judged on a board, and there is none; give one with `board`');
  const word = wordOf(term.text);
  if (DRAW_WORDS.includes(word)) return { question: 'draws', passes: drawTest(game, board, term) };
  if (word === 'nuts') return { question: 'nuts', passes: nutsTest(game, board) };
  return { question: 'made', passes: madeTest(game, board, word, term.text.endsWith('+')) };
}

function madeTest(game: Game, board: readonly Card[], word: string, orBetter: boolean): Passes {
  const order = madeHandOrder(game);
  const best = BEST_OF_THEIR_KIND[word];
  const ends = word === 'pair' ? ['low-pair', 'overpair'] : [best?.of ?? word, best?.of ?? word];
  const [weakest, strongest] = ends.map((name) => order.indexOf(name as MadeHand));
  const wanted = new Set(order.slice(weakest, orBetter ? undefined : strongest + 1));
  const isBest = best?.on(setOf(board));
  const finder = new MadeHandFinder(game, board);
  return (hand) => {
    const made = finder.of(hand);
    return wanted.has(made) && (made !== best?.of || isBest(hand));
  };
}

/**
 * In every game a hand is worth its best two cards, so it is the nuts if it holds a card of each two that are better.
 * On KsKh4c9d2s only KdKc beats kings full of nines, so Kd9h is the nuts.
 */
function nutsTest(game: Game, board: readonly Card[]): Passes {
  const values = new BoardValues(game, board);
  const live = game.deck.filter((card) => !board.includes(card));
  const rivals = live
    .flatMap((high, at) => live.slice(0, at).map((low) => setOf([high, low])))
    .map((cards) => ({ cards, value: values.of(cards) }))
    .sort((a, b) => b.value - a.value);
  return (hand) => {
    let best = 0;
    while (overlaps(rivals[best].cards, hand)) best++;
    return values.of(hand) >= rivals[best].value;
  };
}

function drawTest(game: Game, board: readonly Card[], term: Excerpt): Passes {
  const word = wordOf(term.text);
  const draw = SHORT_DRAWS[word] ?? (word as DrawName);
  if (term.text.endsWith('+'))
    throw fault(term, `draws have no order, so they take no "+"; write ${word}, or list several`);
  if (!canDraw(board)) throw fault(term, `no card is to come on the river; write turn(${word}) or flop(${word})`);
  if (draw === 'backdoor-flush-draw' && board.length > FLOP_SIZE) {
    throw fault(term, `it needs two cards to come; write flop(${word})`);
  }
  const finder = new DrawFinder(game, board);
  const bit = drawBit(draw);
  return (hand) => (finder.of(hand) & bit) !== 0;
}

const NEXT_WORD = /[^\S\r\n]+[a-z-]+\+?/iy;
const PHRASE = /[a-z-]+(?:[^\S\r\n]+[a-z-]+){1,2}/iy;

/** The longest word that starts at `term`, if it was typed with spaces for hyphens: `nut flush draw`. */
function spacedWordAt({ source, at }: Excerpt): string | undefined {
  const words = new Scanner(source, at).peek(PHRASE).toLowerCase().split(/\s+/);
  return [words, words.slice(0, 2)].map((some) => some.join('-')).find((word) => WORDS.has(word));
}

/**
 * A space separates terms, so `flush draw` would be every flush and every draw, and `top-pair fd` either of the two.
 * Players mean one thing by those, and they are refused. `set overpair` and `top-pair+ draw` can only be lists.
 */
function checkNextWord(term: Excerpt): void {
  const scanner = new Scanner(term.source, term.at + term.text.length);
  const written = scanner.take(NEXT_WORD).trim();
  const [word, next] = [wordOf(term.text), wordOf(written)];
  const spaced = spacedWordAt(term);
  if (!spaced && (!WORDS.has(next) || term.text.endsWith('+'))) return;
  const isMade = (name: string): boolean => MADE_HANDS.includes(name as MadeHand);
  if (!spaced && isMade(word) && isMade(next) && !(word.endsWith('-high') && /flush|straight/.test(next))) return;
  const one = spaced ? `write ${spaced} for one word` : `write ${term.text}&${written} for both`;
  throw fault(scanner.since(term.at), `a space separates terms; ${one}, or ${term.text},${written} for either`);
}

/** What players also say, and the nearest thing that a range can. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['air', 'nothing'],
  ['bottom', 'third-pair'],
  ['bottom-pair', 'third-pair'],
  ['middle', 'second-pair'],
  ['middle-pair', 'second-pair'],
  ['one-pair', 'pair'],
  ['pairs', '22+ for pocket pairs, or pair on a board'],
  ['high-card', 'nothing,king-high,ace-high'],
  ['three-of-a-kind', 'trips,set'],
  ['boat', 'full-house'],
  ['four-of-a-kind', 'quads'],
  ['royal-flush', 'straight-flush'],
]);

/** Throws if `term` is most likely a slip for one of the words. */
export function checkSpelling(term: Excerpt): void {
  const word = wordOf(term.text);
  if (!/^[a-z_-]{3,30}$/.test(word)) return;
  const names = [...WORDS, 'random', ...OTHER_NAMES.keys()];
  const nearest = spacedWordAt(term) ?? closestMatch(word, names, { maxDistance: Math.ceil(word.length / 4) });
  if (nearest === undefined) return;
  const meant = OTHER_NAMES.get(nearest) ?? nearest;
  const plus = term.text.endsWith('+') && WORDS.has(meant) && !DRAW_WORDS.includes(meant) ? '+' : '';
  throw fault(term, `there is no such word; did you mean ${meant}${plus}?`);
}
