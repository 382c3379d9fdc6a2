// Prizes and pots by the rules, slowly. It shares no code with src/money.

/** Malmuth-Harville by its definition: who takes the next place, for every set of players who have taken one. */
export function slowIcm(stacks: readonly number[], payouts: readonly number[]): number[] {
  const prizes = stacks.map(() => 0);
  let chances = new Map([[0, 1]]);
  for (const payout of payouts) {
    const next = new Map<number, number>();
    for (const [placed, chance] of chances) {
      const left = [...stacks.keys()].filter((player) => !(placed & (1 << player)) && stacks[player] > 0);
      const chips = left.reduce((sum, player) => sum + stacks[player], 0);
      for (const player of left) {
        const share = (chance * stacks[player]) / chips;
        prizes[player] += share * payout;
        next.set(placed | (1 << player), (next.get(placed | (1 << player)) ?? 0) + share);
      }
    }
    chances = next;
  }
  return prizes;
}

export function slowPrizes(before: readonly number[], after: readonly number[], payouts: readonly number[]): number[] {
  const prizes = slowIcm(after, payouts);
  const busted = [...after.keys()].filter((player) => after[player] === 0);
  for (const player of busted) {
    const above = after.length - busted.length + busted.filter((other) => before[other] > before[player]).length;
    const level = busted.filter((other) => before[other] === before[player]).length;
    for (let place = above; place < above + level; place++) prizes[player] += (payouts[place] ?? 0) / level;
  }
  return prizes;
}
