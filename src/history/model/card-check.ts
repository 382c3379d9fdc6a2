import { BOARD_SIZE, CARD_COUNT, type Card, cardName, rankOf } from '../../cards/card.js';
import type { Game } from '../../evaluator/games.js';
import { BOARD_SIZES } from '../../rules/order-of-play.js';
import { quote } from '../../support/errors.js';
import type { HandRecord } from './record.js';
import { reject, skip } from './refusal.js';

/** For each card, the number of the last check that met it. */
const lastMet = new Float64Array(CARD_COUNT);
let checks = 0;

/** Rejects cards that no deck could have dealt, and returns how many make a whole hand. */
export function checkCards(hand: HandRecord): number {
  const { game, boards, players } = hand;
  let holeCards = hand.holeCards ?? game.holeCards[0];
  if (hand.holeCards !== null && !game.holeCards.includes(holeCards))
    skip(`the game is not one that runout scores: ${game.label} with ${holeCards} cards`);
  const most = hand.holeCards ?? game.holeCards[game.holeCards.length - 1];
  checks++;
  for (let at = 0; at < players.length; at++) {
    const { cards, name } = players[at];
    if (cards.length === 0) continue;
    if (cards.length > most) reject(`${quote(name)} holds ${cards.length} cards in ${game.label}`);
    holeCards = Math.max(holeCards, cards.length);
    takeFromDeck(cards, 0, game);
  }
  for (let run = 0; run < boards.length; run++) {
    const board = boards[run];
    if (!BOARD_SIZES.includes(board.length)) reject('the board has cards missing or too many');
    let shared = 0;
    for (let earlier = 0; earlier < run; earlier++) shared = Math.max(shared, sharedCount(board, boards[earlier]));
    takeFromDeck(board, shared, game);
  }
  return holeCards;
}

function takeFromDeck(cards: readonly Card[], first: number, game: Game): void {
  for (let at = first; at < cards.length; at++) {
    const card = cards[at];
    if (lastMet[card] === checks) reject(`${cardName(card)} is dealt twice`);
    if (rankOf(card) < game.lowestRank) reject(`${cardName(card)} is not in the deck of ${game.label}`);
    lastMet[card] = checks;
  }
}

/** How many cards two boards start with in common. */
export function sharedCount(board: readonly Card[], other: readonly Card[]): number {
  let count = 0;
  while (count < board.length && board[count] === other[count]) count++;
  return count;
}

export function isDealtOut({ boards }: HandRecord): boolean {
  return boards.length > 0 && boards.every((board) => board.length === BOARD_SIZE);
}
