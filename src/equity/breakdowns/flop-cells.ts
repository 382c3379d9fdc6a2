import { type Card, cardOf, rankOf, suitOf } from '../../cards/card.js';
import { bitOf, type CardSet, cardsIn, overlaps, setOf } from '../../cards/card-set.js';
import type { FlopCells, Group } from '../../engines/core/cells.js';
import { FLOP_COUNT } from '../../engines/core/counters.layout.js';
import { freeCards, type Job } from '../../engines/core/job.js';
import { everySymmetryOf, SAME_SUITS, type SuitMap } from '../../engines/core/symmetry.js';
import { texturesOf, texturesOfGame } from './textures.js';

function movedBit(card: Card, suits: SuitMap): number {
  return bitOf(cardOf(rankOf(card), suits[suitOf(card)]));
}

/** The place of a flop with its suits exchanged, among all flops in the order of their card sets. */
function placeOf(flop: readonly Card[], suits: SuitMap): number {
  const first = movedBit(flop[0], suits);
  const second = movedBit(flop[1], suits);
  const third = movedBit(flop[2], suits);
  const low = Math.min(first, second, third);
  const high = Math.max(first, second, third);
  const middle = first + second + third - low - high;
  return (high * (high - 1) * (high - 2)) / 6 + (middle * (middle - 1)) / 2 + low;
}

function leavesNoHand({ players }: Job, flop: CardSet): boolean {
  return players.some(({ hands }) => hands.length > 0 && hands.every((hand) => overlaps(hand, flop)));
}

/** Flops that differ only by suits that the job treats alike share a cell. */
export function flopCellsOf(job: Job): FlopCells {
  const symmetries = everySymmetryOf(job);
  const cards = freeCards(job).flatMap(cardsIn).reverse();
  const flops: CardSet[] = [];
  const cellOfFlop = new Uint16Array(FLOP_COUNT);
  const hasCell = new Uint8Array(FLOP_COUNT);
  for (let high = 0; high < cards.length; high++) {
    for (let middle = high + 1; middle < cards.length; middle++) {
      for (let low = middle + 1; low < cards.length; low++) {
        const flop = [cards[high], cards[middle], cards[low]];
        if (hasCell[placeOf(flop, SAME_SUITS)] || leavesNoHand(job, setOf(flop))) continue;
        for (const suits of symmetries) {
          const place = placeOf(flop, suits);
          cellOfFlop[place] = flops.length;
          hasCell[place] = 1;
        }
        flops.push(setOf(flop));
      }
    }
  }
  return { flops, cellOfFlop };
}

export function textureGroups({ game }: Job, { flops }: FlopCells, firstCell: number): Group[] {
  const groups = new Map(texturesOfGame(game).map(({ texture }) => [texture, [] as number[]]));
  flops.forEach((flop, cell) => {
    for (const texture of texturesOf(game, flop)) groups.get(texture)?.push(firstCell + cell);
  });
  return [...groups].map(([name, cells]) => ({ by: 'flop', name, cells, combos: 0 }));
}
