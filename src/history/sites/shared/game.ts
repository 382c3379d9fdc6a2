// The game, its limit and its tournament, from the words of any site's header.
import { type GameName, gameOf } from '../../../evaluator/games.js';
import type { Limit } from '../../../rules/types.js';
import { quote } from '../../../support/errors.js';
import type { HandRecord } from '../../model/record.js';
import { skip } from '../../model/refusal.js';

export type GameTerms = Pick<HandRecord, 'game' | 'holeCards' | 'limit'>;

const HOLDEM = /Hold.?em|Texas|\bNLHE?\b/i;
const OMAHA = /Omaha|\b[PN]LO(?![a-z])/i;
const SHORT_DECK = /Six Plus|6\+|Short ?Deck/i;
const OTHER_GAMES = /Stud|Razz|Draw|Badugi|Courchevel|Irish|Pineapple|Fusion|Soko/i;
const OTHER_RULES = /Split|Swap|Unfold|Double(?! Board)|Super/i;
const GAMES: readonly [words: RegExp, game: GameName][] = [
  [SHORT_DECK, 'shortdeck'],
  [/(?:Omaha|[PN]LO)(?:.{0,10}(?:Hi.?Lo|H\/?L)|-?[56]? ?8\b)/i, 'omaha-hilo'],
  [OMAHA, 'omaha'],
  [HOLDEM, 'holdem'],
];
const HOLE_CARDS = /\b[56](?=[ -]?Card)|(?<=Omaha|[PN]LO[ -]?)[56]\b/i;
const LIMITS: readonly [words: RegExp, limit: Limit][] = [
  [/No.?Limit|\b(?:NL[HO]?E?|SL)\b|БЛ/i, 'no-limit'],
  [/Pot.?Limit|\b(?:PLO?|LP)(?![a-z])/i, 'pot-limit'],
  [/(?<!Fold )Limit|\bF?L\b/i, 'fixed-limit'],
];
const NAMES = [HOLDEM, OMAHA, /Short ?Deck/, OTHER_GAMES].map(({ source }) => source).join('|');
const FULL_NAME = new RegExp(
  `(?:(?:${SHORT_DECK.source}|Split|Swap|Unfold|\\d[ -]?Card) )?(?:Texas )?(?:${NAMES})`,
  'gi',
);

/** The game that `words` name, or `unnamed` if they name none. The hand is skipped if it is not one of ours. */
export function gameTermsOf(words: string, unnamed?: GameName): GameTerms {
  const isOther = OTHER_GAMES.test(words) || OTHER_RULES.test(words);
  const name = isOther ? undefined : (GAMES.find(([pattern]) => pattern.test(words))?.[1] ?? unnamed);
  const game = name ? gameOf({ game: name }) : skip(`the game is not one that runout scores: ${quote(words.trim())}`);
  const holeCards = game.playsExactlyTwo ? Number(HOLE_CARDS.exec(words)?.[0]) || null : 2;
  return { game, holeCards, limit: limitOf(words) };
}

export function readGame(hand: GameTerms, words: string, unnamed?: GameName): void {
  Object.assign(hand, gameTermsOf(words, unnamed));
}

/** Where the game's name starts, or 0. Clubs and tournaments are named after games too, but the game comes last. */
export function gameStart(header: string): number {
  return [...header.matchAll(FULL_NAME)].at(-1)?.index ?? 0;
}

export function limitOf(words: string): Limit | null {
  return LIMITS.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}

export function tournamentOf(header: string): string | null {
  return /(?:Tournament ?# ?|Trny: ?)([\w-]+)/i.exec(header)?.[1] ?? null;
}
