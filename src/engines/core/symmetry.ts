// The exchanges of suits that leave a job as it is. In `AK vs QQ` on Ks9h4h, clubs and diamonds can be swapped: a 2c
// on the turn plays as the 2d does, so a walk plays one of them and counts it twice. That is called folding.
import { SUIT_COUNT, SUITS } from '../../cards/card.js';
import { type CardSet, everySuitMap, type SuitMap, withSuits } from '../../cards/card-set.js';
import { handsOfBlock, type PackedHands, suitsKeyOf } from '../../ranges/sets/packed-hands.js';
import { type Holding, isKnown, type Job, sizeOf } from './job.js';

/** Looking through a wider range takes longer than the quickest jobs that it could shorten. */
const MOST_FOLDED_HANDS = 10_000;

/** By weight: the hands that have it, in rising order. */
function sortedByWeight({ hands, weights }: Holding): Float64Array[] {
  if (weights.every((weight) => weight === weights[0])) return [hands.toSorted()];
  const lists = new Map<number, CardSet[]>();
  hands.forEach((hand, index) => {
    const list = lists.get(weights[index]);
    if (list) list.push(hand);
    else lists.set(weights[index], [hand]);
  });
  return Array.from(lists.values(), (list) => new Float64Array(list).sort());
}

function holds(sorted: Float64Array, hand: CardSet): boolean {
  let first = 0;
  for (let span = sorted.length; span > 1; span -= span >> 1)
    if (sorted[first + (span >> 1)] <= hand) first += span >> 1;
  return sorted[first] === hand;
}

/** A few blocks to test in place of a whole packed range: `AAK7` stands for `QQ92` if both have the same suits. */
function typicalBlocks(packed: PackedHands): Holding[] {
  const blocks = new Map(Array.from(packed.ranks.keys(), (block) => [suitsKeyOf(packed, block), block]));
  return Array.from(blocks.values(), (block) => {
    const hands = handsOfBlock(packed, block);
    return { hands, weights: new Float64Array(hands.length) };
  });
}

function keepsHands(holding: Holding): (suits: SuitMap) => boolean {
  let lists: Float64Array[] | undefined;
  return (suits) => {
    lists ??= sortedByWeight(holding);
    for (const list of lists) {
      for (let at = 0; at < list.length; at++) {
        const changed = withSuits(list[at], suits);
        if (changed !== list[at] && !holds(list, changed)) return false;
      }
    }
    return true;
  };
}

/** The ways to exchange suits that leave the job as it is. Deals that differ only by one of them play alike. */
export function everySymmetryOf({ board, dead, players }: Job): SuitMap[] {
  const tests = players
    .flatMap((player) => (player.packed ? typicalBlocks(player.packed) : [player]))
    .sort((a, b) => a.hands.length - b.hands.length)
    .map(keepsHands);
  const keepsJob = (suits: SuitMap): boolean =>
    withSuits(board, suits) === board && withSuits(dead, suits) === dead && tests.every((keeps) => keeps(suits));
  // A suit's family is the first suit that it can be swapped with. The maps within families need no test of their own.
  const families = [...SUITS];
  for (let suit = 1; suit < SUIT_COUNT; suit++) {
    const swapsWith = (other: number): boolean =>
      families[other] === other && keepsJob(SUITS.with(suit, other).with(other, suit));
    families[suit] = SUITS.slice(0, suit).find(swapsWith) ?? suit;
  }
  return everySuitMap().filter(
    (suits) => suits.every((to, from) => families[to] === families[from]) || keepsJob(suits),
  );
}

/** The symmetries that are worth finding for an exact engine. */
export function symmetriesOf(job: Job): SuitMap[] {
  const isOneDeal = job.players.every(isKnown) && !job.subject?.creditsNext;
  const isWide = job.players.some((player) => sizeOf(player) > MOST_FOLDED_HANDS);
  return isOneDeal || isWide ? [SUITS] : everySymmetryOf(job);
}

/**
 * Of deals that differ only by a symmetry, the one with the smallest card set is played for all: AcKc for the four AKs.
 * This gives the symmetries that leave `cards` as they are, or undefined if one turns them into a smaller set.
 */
export function symmetriesKeeping(cards: CardSet, symmetries: readonly SuitMap[]): readonly SuitMap[] | undefined {
  if (symmetries.length === 1) return symmetries;
  for (const suits of symmetries) if (withSuits(cards, suits) < cards) return undefined;
  return symmetries.filter((suits) => withSuits(cards, suits) === cards);
}

/** Numbers the families of sets that the symmetries turn into each other, in the order in which they are first met. */
export function familiesOf(sets: Iterable<CardSet>, symmetries: readonly SuitMap[]): Map<CardSet, number> {
  const families = new Map<CardSet, number>();
  let count = 0;
  for (const set of sets) {
    if (families.has(set)) continue;
    for (const suits of symmetries) families.set(withSuits(set, suits), count);
    count++;
  }
  return families;
}
