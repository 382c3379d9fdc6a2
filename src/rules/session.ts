// The cash game that `runout deal` plays.
import { ACE, type Card, rankOf, suitOf } from '../cards/card.js';
import { parseCards } from '../cards/parse.js';
import { CATEGORIES, type Game, type GameName, gameOf } from '../evaluator/games.js';
import { categoryOf, highValue, ranksOf } from '../evaluator/value.js';
import { seededRandom } from '../support/random.js';
import type { Hand } from './hand.js';
import { Table } from './table.js';
import type { Action, HandResult, Limit } from './types.js';

export const NAMES = ['Hero', 'Alder', 'Birch', 'Cedar', 'Elm', 'Hazel', 'Juniper', 'Larch', 'Maple', 'Rowan'];
export const SMALL_BLIND = 5;
export const BIG_BLIND = 10;
const BUY_IN = 100 * BIG_BLIND;
/** A player whose stack leaves this span starts again with a buy-in. */
const STACK_SPAN = [20 * BIG_BLIND, 250 * BIG_BLIND];
const START_MS = Date.UTC(2025, 0, 1, 18);
const HAND_MS = 45_000;
/** Each game is dealt as its PHH variant has it. */
const LIMITS: Record<GameName, Limit> = {
  holdem: 'no-limit',
  shortdeck: 'no-limit',
  omaha: 'pot-limit',
  'omaha-hilo': 'fixed-limit',
};

export interface SessionOptions {
  hands: number;
  players: number;
  seed: number;
  game: GameName;
}

export interface PlayedHand {
  /** From 1. */
  number: number;
  /** `2025-01-01T18:00:00`, in UTC. */
  time: string;
  game: Game;
  /** By seat, before the hand. */
  stacks: readonly number[];
  /** The seats, clockwise from the left of the button. */
  order: readonly number[];
  hand: Hand;
  result: HandResult;
}

/** Plays one cash table, hand after hand. */
export function* playSession({ hands, players, seed, game: name }: SessionOptions): Generator<PlayedHand, void> {
  const game = gameOf({ game: name });
  const blinds = [SMALL_BLIND, BIG_BLIND] as const;
  const table = new Table({ stacks: new Array(players).fill(BUY_IN), blinds, game: name, limit: LIMITS[name], seed });
  // A stream of its own, so that no choice mirrors a card.
  const random = seededRandom(Number.MAX_SAFE_INTEGER - seed);
  for (let number = 1; number <= hands; number++) {
    for (const [seat, stack] of table.stacks.entries()) {
      if (stack < STACK_SPAN[0] || stack > STACK_SPAN[1]) table.setStack(seat, BUY_IN);
    }
    const { stacks } = table;
    const hand = table.deal();
    while (!hand.result) hand.act(chooseAction(game, hand, random));
    const time = new Date(START_MS + (number - 1) * HAND_MS).toISOString().slice(0, -'.000Z'.length);
    const order = stacks.map((_, step) => (hand.button + 1 + step) % players);
    yield { number, time, game, stacks, order, hand, result: hand.result };
  }
}

// Players who are just good enough to make histories that look like poker.

/** From a high card up to a straight; anything better is as good as it gets. */
const CATEGORY_STRENGTHS = [0.1, 0.47, 0.6, 0.75, 0.82];
/** What the top rank adds. */
const RANK_STRENGTH = 0.22;
/** How far a player's view of their hand strays, either way. */
const WHIM = 0.2;

function chooseAction(game: Game, hand: Hand, random: () => number): Action {
  const [, passive, aggressive] = hand.legalActions();
  const { cards, bet } = hand.seat(hand.toAct as number);
  const owed = passive.type === 'call' ? passive.amount : 0;
  const strength =
    strengthOf(game, parseCards(cards.join('')), parseCards(hand.board.join(''))) + WHIM * (2 * random() - 1);
  // The more of a stack it costs, the better the hand has to be.
  const needed = owed === 0 ? 0.45 : 0.48 + 0.36 * Math.sqrt(Math.min(1, owed / BUY_IN));
  if (aggressive && 'min' in aggressive && strength > needed + (owed === 0 ? 0.1 : 0.14)) {
    const to = Math.round(bet + owed + (hand.pot + owed) * (0.5 + 0.5 * random()));
    const isCommitted = 2 * to > aggressive.max;
    return { type: aggressive.type, to: isCommitted ? aggressive.max : Math.max(aggressive.min, to) };
  }
  if (owed === 0) return { type: 'check' };
  return { type: strength > needed ? 'call' : 'fold' };
}

/** From 0 to about 1. */
function strengthOf(game: Game, hole: readonly Card[], board: readonly Card[]): number {
  if (board.length > 0) {
    const value = highValue(game, hole, board);
    const floor = CATEGORY_STRENGTHS[CATEGORIES.indexOf(categoryOf(game, value))] ?? 0.9;
    return floor + (RANK_STRENGTH * ranksOf(game, value)[0]) / ACE;
  }
  const [first, second] = hole;
  const height = (rankOf(first) + rankOf(second) - 2 * game.lowestRank) / (2 * (ACE - game.lowestRank));
  return 0.68 * height + (rankOf(first) === rankOf(second) ? 0.35 : 0) + (suitOf(first) === suitOf(second) ? 0.06 : 0);
}
