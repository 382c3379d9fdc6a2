// Players are numbered clockwise from the left of the button, and amounts are integers.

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

/** Divides `amount` into `count` shares of whole chips. The first shares take one odd chip each. */
export function divide(amount: number, count: number, chip = 1): number[] {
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
