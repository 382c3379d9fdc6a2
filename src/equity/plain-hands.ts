// A short cut for a simulation's inner loop. Two known hands on a turn take less time to play than to read as ranges,
// plan and merge, so plain cards with no other options go straight to the kernel. The result is that of the long way.
import { BOARD_SIZE, cardName, MAX_PLAYERS } from '../cards/card.js';
import { type CardSet, overlaps } from '../cards/card-set.js';
import { type CardsInput, isCardList, plainCardOf, plainCardSet, plainSize } from '../cards/parse.js';
import { countersOf } from '../engines/core/tally.js';
import { SHARE, TIE, TOTAL, WIN } from '../engines/core/tally.layout.js';
import { playKnownHands } from '../engines/known/known.js';
import { hasPreflopTable } from '../engines/preflop/preflop.js';
import { gameNamed, isBoardSize } from '../evaluator/games.js';
import type { EquityOptions } from './query/options.js';
import type { EquityResult, PlayerEquity } from './result-types.js';

function isCards(input: unknown): input is CardsInput {
  return typeof input === 'string' || isCardList(input);
}

function hasOnlyCards(options: EquityOptions): boolean {
  if (typeof options !== 'object' || options === null) return false;
  for (const name in options) {
    if (name !== 'players' && name !== 'board' && name !== 'dead' && name !== 'game') return false;
  }
  const { players, board = '', dead = '', game = '' } = options;
  return Array.isArray(players) && isCards(board) && isCards(dead) && typeof game === 'string';
}

/** Both sets together, or -1 if either is -1 or they share a card. */
function joined(some: CardSet, others: CardSet): CardSet {
  return some < 0 || others < 0 || overlaps(some, others) ? -1 : some + others;
}

function namesOf(cards: CardsInput): string[] {
  const names = new Array<string>(plainSize(cards));
  for (let index = 0; index < names.length; index++) names[index] = cardName(plainCardOf(cards, index));
  return names;
}

function playerOf(hand: CardsInput, counters: Float64Array, seat: number): PlayerEquity {
  let input = typeof hand === 'string' ? hand : '';
  for (let index = 0; input.length < 2 * plainSize(hand); index++) input += cardName(plainCardOf(hand, index));
  return {
    input,
    combos: 1,
    liveCombos: 1,
    equity: counters[countersOf(seat) + SHARE] / counters[TOTAL],
    win: counters[countersOf(seat) + WIN] / counters[TOTAL],
    tie: counters[countersOf(seat) + TIE] / counters[TOTAL],
    stdError: 0,
  };
}

/**
 * The result for known hands in plain cards. It checks everything itself, and is undefined for any other question and
 * for any fault, which the long way then names.
 */
export function plainHandsResult(options: EquityOptions): EquityResult | undefined {
  if (!hasOnlyCards(options)) return undefined;
  const { players, board = '', dead = '' } = options;
  const named = gameNamed(options.game ?? 'holdem');
  if (!named || players.length < 2 || players.length > MAX_PLAYERS || !isCards(players[0])) return undefined;
  const { game, holeCards = plainSize(players[0]) } = named;
  if (!game.holeCards.includes(holeCards) || !isBoardSize(plainSize(board))) return undefined;
  if (players.length * holeCards + BOARD_SIZE + plainSize(dead) > game.deck.length) return undefined;
  // The planner knows when the preflop table is worth loading.
  if (board.length === 0 && !hasPreflopTable()) return undefined;

  const boardCards = plainCardSet(board);
  const deadCards = joined(plainCardSet(dead), game.lacks);
  let taken = joined(boardCards, deadCards);
  const hands = new Array<CardSet>(players.length);
  for (let seat = 0; seat < players.length; seat++) {
    const hand = players[seat];
    hands[seat] = isCards(hand) && plainSize(hand) === holeCards ? plainCardSet(hand) : -1;
    taken = joined(taken, hands[seat]);
  }
  if (taken < 0) return undefined;

  const counters = playKnownHands(game, hands, holeCards, boardCards, deadCards);
  return {
    game: game.name,
    board: namesOf(board),
    dead: namesOf(dead),
    method: 'exact',
    complete: true,
    trials: null,
    seed: null,
    players: players.map((hand, seat) => playerOf(hand as CardsInput, counters, seat)),
    warnings: [],
  };
}
