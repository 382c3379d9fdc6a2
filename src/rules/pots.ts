// From what each player put in to what each takes out. Players are numbered clockwise from the left of the button, and
// amounts are integers. If three put in 20, 50 and 80, the last gets 30 back, all contest a main pot of 60, and the two
// deeper ones a side pot of 60.
import type { Card } from '../cards/card.js';
import type { Game } from '../evaluator/games.js';
import { highValue, lowValue } from '../evaluator/value.js';
import { mapped } from '../support/collections.js';

export interface Pot {
  amount: number;
  /** The players who can win it, in order. */
  eligible: number[];
}

/** The part of the greatest bet that nobody matched. Its amount is 0 if the bet was called. */
export function uncalledBet(bets: readonly number[]): { player: number; amount: number } {
  let player = 0;
  let second = 0;
  for (let other = 1; other < bets.length; other++) {
    second = Math.max(second, Math.min(bets[other], bets[player]));
    if (bets[other] > bets[player]) player = other;
  }
  return { player, amount: Math.max(0, bets[player] - second) };
}

/**
 * The main pot, then each side pot. A player wins from each other player at most what they put in themselves.
 * `deadMoney` buys nobody a claim, and goes to the main pot. `live` lists the players who have not folded.
 */
export function buildPots(contributions: readonly number[], live: readonly number[], deadMoney = 0): Pot[] {
  const pots: Pot[] = [];
  let eligible = [...live];
  let floor = 0;
  while (eligible.length > 0) {
    let level = Infinity;
    for (const player of eligible) level = Math.min(level, contributions[player]);
    const deeper = eligible.filter((player) => contributions[player] > level);
    // The last pot also takes what folded players put in above every live one.
    const ceiling = deeper.length > 0 ? level : Infinity;
    let amount = pots.length === 0 ? deadMoney : 0;
    for (const contribution of contributions) amount += Math.max(0, Math.min(contribution, ceiling) - floor);
    if (amount > 0) pots.push({ amount, eligible });
    eligible = deeper;
    floor = level;
  }
  return pots;
}

/** Divides `amount` into `count` shares of whole chips, of which the first take one odd chip each. A chip of 0 is exact. */
function divide(amount: number, count: number, chip = 1): number[] {
  if (chip === 0) return new Array(count).fill(amount / count);
  const even = Math.floor(amount / chip / count) * chip;
  let left = amount - even * count;
  const shares: number[] = [];
  while (shares.length < count) {
    const odd = Math.min(left, chip);
    shares.push(even + odd);
    left -= odd;
  }
  return shares;
}

/** What one player takes from one pot. */
export interface Award {
  pot: number;
  player: number;
  amount: number;
}

/** How good each player's hand is on one board. The greater value wins, and a low of 0 does not qualify. */
export interface Strengths {
  high(player: number): number;
  low?(player: number): number;
}

/**
 * Pays each pot to its best hands: in equal parts for each board, and in halves where there is a low.
 * Odd chips go to the first board, to the high hand, and then one each to the winners, clockwise from the button.
 * Hands are looked at only where a pot is contested.
 */
export function payPots(pots: readonly Pot[], boards: readonly Strengths[], chip: number): Award[] {
  const awards: Award[] = [];
  pots.forEach(({ amount, eligible }, pot) => {
    const pay = (winners: readonly number[], prize: number): void => {
      const shares = divide(prize, winners.length, chip);
      for (const [at, player] of winners.entries()) awards.push({ pot, player, amount: shares[at] });
    };
    if (eligible.length === 1) {
      awards.push({ pot, player: eligible[0], amount });
      return;
    }
    divide(amount, boards.length, chip).forEach((onBoard, board) => {
      const { high, low } = boards[board];
      const lowWinners = low ? best(eligible, low) : [];
      const [highPrize, lowPrize] = divide(onBoard, lowWinners.length > 0 ? 2 : 1, chip);
      pay(best(eligible, high), highPrize);
      if (lowWinners.length > 0) pay(lowWinners, lowPrize);
    });
  });
  return awards;
}

/** `payPots` for cards that are face up. */
export function awardPots(
  game: Game,
  pots: readonly Pot[],
  hands: readonly (readonly Card[])[],
  boards: readonly (readonly Card[])[],
  chip = 1,
): Award[] {
  const strengthsOn = (board: readonly Card[]): Strengths => ({
    high: (player) => highValue(game, hands[player], board),
    low: game.splitsLow ? (player) => lowValue(game, hands[player], board) : undefined,
  });
  return payPots(pots, boards.map(strengthsOn), chip);
}

/** What each of `playerCount` players takes in all. */
export function payoutsOf(awards: readonly Award[], playerCount: number): number[] {
  const payouts: number[] = new Array(playerCount).fill(0);
  for (const { player, amount } of awards) payouts[player] += amount;
  return payouts;
}

/** The players with the greatest value. A value of 0 does not qualify. */
function best(players: readonly number[], rate: (player: number) => number): number[] {
  const values = mapped(players, rate);
  const top = Math.max(1, ...values);
  return players.filter((_, at) => values[at] === top);
}
