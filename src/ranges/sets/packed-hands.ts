// Millions of Omaha hands, as blocks. The hands of a block have the same ranks and weight, and differ in their suits:
//
//   ranks[block]              four bits for each card    … 2222 1111 0000
//   suits[starts[block] + n]  two bits for each card     …   22   11   00     for n below counts[block]
//
// Card 0 is the lowest. Blocks share their lists of suits, so that 20 million hands can take less than a megabyte.
import { type Card, RANK_COUNT, rankOf, SUIT_COUNT, SUITS, suitOf } from '../../cards/card.js';
import { type CardSet, cardsIn, countRanks, highestRank } from '../../cards/card-set.js';
import { FLOP_SIZE } from '../../evaluator/games.js';
import { cached } from '../../support/collections.js';

export const RANK_BITS = 4;
const SUIT_BITS = 2;
/** The lowest card of each suit, as a CardSet. */
const DEUCES = [1, 2 ** RANK_COUNT, 2 ** (2 * RANK_COUNT), 2 ** (3 * RANK_COUNT)];

export interface PackedHands {
  readonly holeCards: number;
  readonly ranks: Uint32Array;
  /** The weight of each hand of a block, above 0 and at most 1. */
  readonly weights: Float64Array;
  readonly starts: Uint32Array;
  /** No block is empty, and no hand is in two. */
  readonly counts: Uint32Array;
  readonly suits: Uint16Array;
}

export interface RankBlock {
  readonly ranks: number;
  readonly weight: number;
  readonly suits: ArrayLike<number>;
}

export function rankAtPosition(ranks: number, position: number): number {
  return (ranks >> (RANK_BITS * position)) & 0b1111;
}

export function suitAtPosition(suits: number, position: number): number {
  return (suits >> (SUIT_BITS * position)) & 0b11;
}

/** A bit for each card, but the highest, that has the rank of the next. */
export function pairedPositions(holeCards: number, ranks: number): number {
  let paired = 0;
  for (let position = 0; position < holeCards - 1; position++) {
    if (rankAtPosition(ranks, position) === rankAtPosition(ranks, position + 1)) paired |= 1 << position;
  }
  return paired;
}

/** Puts one more rank in its place among `size` others. */
function withRank(ranks: number, size: number, rank: number): number {
  let position = 0;
  while (position < size && rankAtPosition(ranks, position) < rank) position++;
  const lower = ranks & ((1 << (RANK_BITS * position)) - 1);
  return lower | (rank << (RANK_BITS * position)) | ((ranks - lower) << RANK_BITS);
}

/** Each set of ranks that holds the `fixed` ones, with the lowest cards first. Some hold a rank five times. */
export function forEachRankSet(fixed: readonly number[], holeCards: number, visit: (ranks: number) => void): void {
  const complete = (ranks: number, size: number, highest: number): void => {
    if (size === holeCards) visit(ranks);
    else for (let rank = 0; rank <= highest; rank++) complete(withRank(ranks, size, rank), size + 1, rank);
  };
  const start = fixed.reduce((ranks, rank, size) => withRank(ranks, size, rank), 0);
  complete(start, fixed.length, RANK_COUNT - 1);
}

/** The two numbers that stand for one hand. */
export function packOne(cards: readonly Card[]): { ranks: number; suits: number } {
  let ranks = 0;
  let suits = 0;
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index];
    let position = 0;
    for (let other = 0; other < cards.length; other++) if (cards[other] < card) position++;
    ranks |= rankOf(card) << (RANK_BITS * position);
    suits |= suitOf(card) << (SUIT_BITS * position);
  }
  return { ranks, suits };
}

export function handOf(holeCards: number, ranks: number, suits: number): CardSet {
  let hand = 0;
  for (let position = 0; position < holeCards; position++) {
    hand += DEUCES[suitAtPosition(suits, position)] * (1 << rankAtPosition(ranks, position));
  }
  return hand;
}

/** Blocks with the very same list of suits share one copy of it. */
export function pack(holeCards: number, blocks: readonly RankBlock[]): PackedHands {
  const startsOfLists = new Map<RankBlock['suits'], number>();
  const [ranks, starts, counts] = [0, 0, 0].map(() => new Uint32Array(blocks.length));
  const weights = new Float64Array(blocks.length);
  let length = 0;
  const append = (list: RankBlock['suits']): number => {
    length += list.length;
    return length - list.length;
  };
  blocks.forEach((block, index) => {
    ranks[index] = block.ranks;
    weights[index] = block.weight;
    starts[index] = cached(startsOfLists, block.suits, append);
    counts[index] = block.suits.length;
  });
  const suits = new Uint16Array(length);
  for (const [list, start] of startsOfLists) suits.set(list, start);
  return { holeCards, ranks, weights, starts, counts, suits };
}

export function suitsOfBlock({ starts, counts, suits }: PackedHands, block: number): Uint16Array {
  return suits.subarray(starts[block], starts[block] + counts[block]);
}

export function handsOfBlock(packed: PackedHands, block: number): Float64Array {
  return Float64Array.from(suitsOfBlock(packed, block), (suits) =>
    handOf(packed.holeCards, packed.ranks[block], suits),
  );
}

/** Blocks with the same key, such as those of `AAK7` and `QQ92`, are changed alike by an exchange of suits. */
export function suitsKeyOf({ holeCards, ranks, starts }: PackedHands, block: number): number {
  return starts[block] * 2 ** holeCards + pairedPositions(holeCards, ranks[block]);
}

export function forEachPacked(packed: PackedHands, visit: (hand: CardSet, weight: number) => void): void {
  const { holeCards, ranks, weights, starts, counts, suits } = packed;
  for (let block = 0; block < ranks.length; block++) {
    const end = starts[block] + counts[block];
    for (let at = starts[block]; at < end; at++) visit(handOf(holeCards, ranks[block], suits[at]), weights[block]);
  }
}

export function packedWeight({ weights, counts }: PackedHands): number {
  return weights.reduce((sum, weight, block) => sum + weight * counts[block], 0);
}

export function packedWeightsIn(packed: PackedHands): (hand: CardSet) => number {
  const blocksByRanks = new Map<number, number[]>();
  for (const [block, ranks] of packed.ranks.entries()) cached(blocksByRanks, ranks, () => []).push(block);
  return (hand) => {
    const { ranks, suits } = packOne(cardsIn(hand));
    const found = blocksByRanks.get(ranks)?.find((block) => suitsOfBlock(packed, block).includes(suits));
    return found === undefined ? 0 : packed.weights[found];
  };
}

export function packedWithout(packed: PackedHands, cards: CardSet): PackedHands {
  if (cards === 0) return packed;
  const { holeCards } = packed;
  const goneByRank = new Uint8Array(1 << RANK_BITS);
  for (const card of cardsIn(cards)) goneByRank[rankOf(card)] |= 1 << suitOf(card);
  // In `held` and `gone`, each position has a bit for each suit.
  const held = new Int32Array(SUIT_COUNT ** holeCards).map((_, choice) => {
    let bits = 0;
    for (let at = 0; at < holeCards; at++) bits |= 1 << (SUIT_COUNT * at + suitAtPosition(choice, at));
    return bits;
  });
  const lists = new Map<number, number[]>();
  const blocks: RankBlock[] = [];
  packed.ranks.forEach((ranks, block) => {
    let gone = 0;
    for (let at = 0; at < holeCards; at++) gone |= goneByRank[rankAtPosition(ranks, at)] << (SUIT_COUNT * at);
    const key = packed.starts[block] * 2 ** (SUIT_COUNT * holeCards) + gone;
    const suits = cached(lists, key, () => suitsLeft(suitsOfBlock(packed, block), held, gone));
    if (suits.length > 0) blocks.push({ ranks, weight: packed.weights[block], suits });
  });
  return pack(holeCards, blocks);
}

function suitsLeft(choices: Uint16Array, held: Int32Array, gone: number): number[] {
  const left: number[] = [];
  for (let index = 0; index < choices.length; index++) if (!(held[choices[index]] & gone)) left.push(choices[index]);
  return left;
}

// Most questions have one answer for many choices of suits: on a rainbow flop, all 256 hands of JT98 make the same hand.
// So the choices are sorted into kinds, and a block is asked about once for each kind.

/** A number for each choice of suits. Choices with the same one are alike. */
export type SuitKinds = readonly number[];

/** `kindOf` is given, for each suit, a bit for each position that has it. */
export function suitKinds(holeCards: number, kindOf: (positionsBySuit: number[]) => number): SuitKinds {
  return Array.from({ length: SUIT_COUNT ** holeCards }, (_, choice) => {
    const positionsBySuit = [0, 0, 0, 0];
    for (let at = 0; at < holeCards; at++) positionsBySuit[suitAtPosition(choice, at)] |= 1 << at;
    return kindOf(positionsBySuit);
  });
}

/** What is asked of a hand on a board. Whether it is the nuts depends on the cards that it blocks too. */
export type BoardQuestion = 'made' | 'draws' | 'nuts';

/**
 * The choices of suits that a question can tell apart in Omaha, on any street of this board. A hand needs two hearts
 * for them to matter. With three more on the board they make a flush; with two, the highest says whether it is the nut
 * draw; and with one on the flop, there is a backdoor draw. One heart counts only for the nuts, as it can block a flush.
 */
export function kindsOnBoard(holeCards: number, board: readonly Card[], question: BoardQuestion): SuitKinds {
  const fewest = question === 'nuts' ? 1 : 2;
  const seenBySuit = SUITS.map((suit): ((positions: number) => number) => {
    const count = (cards: readonly Card[]): number => cards.filter((card) => suitOf(card) === suit).length;
    if (count(board) >= FLOP_SIZE) return (positions) => positions;
    if (question !== 'draws') return () => 0;
    if (count(board) === 2) return highestRank;
    const isBackdoor = count(board.slice(0, FLOP_SIZE));
    return () => isBackdoor;
  });
  return suitKinds(holeCards, (positionsBySuit) =>
    positionsBySuit.reduce(
      (kind, positions, suit) =>
        (kind << holeCards) | (countRanks(positions) < fewest ? 0 : seenBySuit[suit](positions)),
      0,
    ),
  );
}

/** The hands of one block whose suits are of one kind. */
export interface AlikeSuits {
  readonly kind: number;
  readonly example: number;
  count: number;
}

export function forEachAlike(
  packed: PackedHands,
  kinds: SuitKinds,
  visit: (example: CardSet, alike: AlikeSuits, block: number) => void,
): void {
  const groupsByStart = new Map<number, AlikeSuits[]>();
  packed.starts.forEach((start, block) => {
    const groups = cached(groupsByStart, start, () => groupsOf(suitsOfBlock(packed, block), kinds));
    for (const group of groups) visit(handOf(packed.holeCards, packed.ranks[block], group.example), group, block);
  });
}

function groupsOf(choices: Uint16Array, kinds: SuitKinds): AlikeSuits[] {
  const groups = new Map<number, AlikeSuits>();
  for (let index = 0; index < choices.length; index++) {
    const example = choices[index];
    const kind = kinds[example];
    const group = groups.get(kind);
    if (group) group.count++;
    else groups.set(kind, { kind, example, count: 1 });
  }
  return [...groups.values()];
}
