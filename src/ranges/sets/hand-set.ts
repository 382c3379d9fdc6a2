// A weighted set of hands of one size. Six cards make 20 million hands but only 18,395 sets of ranks, so hands are kept
// by their ranks. A choice of suits for those is a number, two bits for each card, and a set of choices is a bigint with
// a bit for each: 16 bits for two cards, 256 for four, and 4,096 for six. `JT98` is then one entry with all 256 bits
// set, `JT98ds` the same entry with 36, and "&", "," and "!" are operations on bits.

import { type Card, SUIT_COUNT, SUITS } from '../../cards/card.js';
import type { CardSet } from '../../cards/card-set.js';
import { cached } from '../../support/collections.js';
import {
  forEachRankSet,
  handOf,
  type PackedHands,
  pack,
  packOne,
  pairedPositions,
  type RankBlock,
  rankAtPosition,
  suitsOfBlock,
} from './packed-hands.js';

export type SuitChoices = bigint;

/** The hands of one weight among those with the same ranks. */
interface Layer {
  readonly suits: SuitChoices;
  readonly weight: number;
}

/** By ranks, layers that are not empty and do not overlap. */
export type HandSet = ReadonlyMap<number, readonly Layer[]>;

/** Hands at full weight, gathered from sets that may overlap. */
export class Gatherer {
  readonly hands = new Map<number, [{ suits: SuitChoices; weight: 1 }]>();

  add(ranks: number, suits: SuitChoices): void {
    if (suits === 0n) return;
    const before = this.hands.get(ranks);
    if (before) before[0].suits |= suits;
    else this.hands.set(ranks, [{ suits, weight: 1 }]);
  }
}

/** Hands that all have the same ranks. */
export function handsWith(ranks: number, suits: SuitChoices): HandSet {
  return new Map().set(ranks, [{ suits, weight: 1 }]);
}

export function onlyHand(cards: readonly Card[]): HandSet {
  const { ranks, suits } = packOne(cards);
  return handsWith(ranks, onlyChoice(suits));
}

export function everyHand(holeCards: number, lowestRank: number): HandSet {
  const [tables, found] = [suitTablesOf(holeCards), new Gatherer()];
  forEachRankSet([], holeCards, (ranks) => {
    if (rankAtPosition(ranks, 0) >= lowestRank) found.add(ranks, tables.possible(ranks));
  });
  return found.hands;
}

/** Joins `suits` to the layer of that weight. */
function lay(layers: Layer[], suits: SuitChoices, weight: number): void {
  if (suits === 0n) return;
  const at = layers.findIndex((layer) => layer.weight === weight);
  if (at < 0) layers.push({ suits, weight });
  else layers[at] = { suits: layers[at].suits | suits, weight };
}

function hasWeight({ weight }: Layer): boolean {
  return weight > 0;
}

function layersWithout(layers: readonly Layer[], gone: SuitChoices): Layer[] {
  const left: Layer[] = [];
  for (let index = 0; index < layers.length; index++) {
    const suits = layers[index].suits & ~gone;
    if (suits !== 0n) left.push({ suits, weight: layers[index].weight });
  }
  return left;
}

export function suitsIn(layers: readonly Layer[]): SuitChoices {
  return layers.length === 1 ? layers[0].suits : anyOf(layers.map(({ suits }) => suits));
}

export function intersect(a: HandSet, b: HandSet): HandSet {
  const both = new Map<number, Layer[]>();
  a.forEach((ours, ranks) => {
    const theirs = b.get(ranks);
    if (!theirs) return;
    const layers: Layer[] = [];
    for (const their of theirs) {
      for (const our of ours) lay(layers, our.suits & their.suits, our.weight * their.weight);
    }
    if (layers.length > 0) both.set(ranks, layers);
  });
  return both;
}

export function subtract(hands: HandSet, removed: HandSet): HandSet {
  const left = new Map(hands);
  removed.forEach((gone, ranks) => {
    const layers = layersWithout(hands.get(ranks) ?? [], suitsIn(gone));
    if (layers.length > 0) left.set(ranks, layers);
    else left.delete(ranks);
  });
  return left;
}

/** Those of some two-card hands that pass, at full weight. Their 16 choices of suits fit a plain number. */
export function combosPassing(among: HandSet, passes: (hand: CardSet) => boolean): HandSet {
  const found = new Gatherer();
  among.forEach((layers, ranks) => {
    let passed = 0;
    for (let choice = 0, held = Number(suitsIn(layers)); held >> choice !== 0; choice++) {
      if ((held >> choice) & 1 && passes(handOf(2, ranks, choice))) passed |= 1 << choice;
    }
    found.add(ranks, BigInt(passed));
  });
  return found.hands;
}

/** Gathers the hands of one list. The last weight of a hand counts, and a hand that is removed stays out. */
export class HandUnion {
  /** `named` is the suits of all the layers. */
  readonly #blocks = new Map<number, { named: SuitChoices; layers: Layer[] }>();
  readonly #removed = new Gatherer();

  add(hands: HandSet, scale: number): void {
    hands.forEach((layers, ranks) => {
      for (const { suits, weight } of layers) this.addSuits(ranks, suits, weight * scale);
    });
  }

  addSuits(ranks: number, suits: SuitChoices, weight: number): void {
    const block = cached(this.#blocks, ranks, () => ({ named: 0n, layers: [] }));
    if (block.named & suits) block.layers = layersWithout(block.layers, suits);
    lay(block.layers, suits, weight);
    block.named |= suits;
  }

  remove(hands: HandSet): void {
    for (const [ranks, layers] of hands) this.#removed.add(ranks, suitsIn(layers));
  }

  result(): HandSet {
    const hands = new Map<number, Layer[]>();
    this.#blocks.forEach((block, ranks) => {
      const removed = this.#removed.hands.get(ranks);
      const layers = (removed ? layersWithout(block.layers, removed[0].suits) : block.layers).filter(hasWeight);
      if (layers.length > 0) hands.set(ranks, layers);
    });
    return hands;
  }
}

/** The highest hands come first, in an order that does not depend on how the range was written. */
export function packSet(holeCards: number, hands: HandSet): PackedHands {
  const listOf = choiceLister();
  const blocks: RankBlock[] = [];
  const order = new Uint32Array([...hands.keys()]).sort().reverse();
  order.forEach((ranks) => {
    const layers = hands.get(ranks) as readonly Layer[];
    const heaviestFirst = layers.length > 1 ? layers.toSorted((a, b) => b.weight - a.weight) : layers;
    heaviestFirst.forEach(({ suits, weight }) => {
      blocks.push({ ranks, weight, suits: listOf(suits) });
    });
  });
  return pack(holeCards, blocks);
}

export function unpackSet(packed: PackedHands): HandSet {
  const hands = new Map<number, Layer[]>();
  const suitsByStart = new Map<number, SuitChoices>();
  packed.starts.forEach((start, block) => {
    const suits = cached(suitsByStart, start, () => anyOf(Array.from(suitsOfBlock(packed, block), onlyChoice)));
    cached(hands, packed.ranks[block], () => []).push({ suits, weight: packed.weights[block] });
  });
  return hands;
}

const HEX_BITS = 4;

/** The basic sets for hands of one size, from which "&" and "|" make the rest. */
export class SuitTables {
  readonly holeCards: number;
  readonly all: SuitChoices;
  /** By position and suit, the choices that give that card that suit. */
  readonly withSuit: SuitChoices[][];
  /** By position, the choices that give the card a lower suit than the next. */
  readonly #rising: SuitChoices[];
  readonly #possibleByPairing = new Map<number, SuitChoices>();

  constructor(holeCards: number) {
    this.holeCards = holeCards;
    this.all = ones(SUIT_COUNT ** holeCards);
    this.withSuit = Array.from({ length: holeCards }, (_, position) => {
      const stride = SUIT_COUNT ** position;
      const clubs = ones(stride) * (this.all / ones(SUIT_COUNT * stride));
      return SUITS.map((suit) => clubs << BigInt(suit * stride));
    });
    this.#rising = this.withSuit.slice(1).map((next, position) => {
      const own = this.withSuit[position];
      return anyOf(SUITS.map((suit) => next[suit] & anyOf(own.slice(0, suit))));
    });
  }

  /** The choices that are hands with these ranks. Cards of one rank go by their suits, so a pair has 6 of its 16. */
  possible(ranks: number): SuitChoices {
    return cached(this.#possibleByPairing, pairedPositions(this.holeCards, ranks), (paired) =>
      this.#rising.reduce(
        (choices, rising, position) => (paired & (1 << position) ? choices & rising : choices),
        this.all,
      ),
    );
  }
}

const tablesBySize = new Map<number, SuitTables>();

export function suitTablesOf(holeCards: number): SuitTables {
  return cached(tablesBySize, holeCards, () => new SuitTables(holeCards));
}

function ones(count: number): bigint {
  return (1n << BigInt(count)) - 1n;
}

export function onlyChoice(suits: number): SuitChoices {
  return 1n << BigInt(suits);
}

export function anyOf(sets: readonly SuitChoices[]): SuitChoices {
  return sets.reduce((union, choices) => union | choices, 0n);
}

/** Lists sets from their highest choice down, and gives equal sets the very same list. */
export function choiceLister(): (choices: SuitChoices) => number[] {
  const lists = new Map<string, number[]>();
  let last = 0n;
  let list: number[] = [];
  return (choices) => {
    if (choices === last) return list;
    last = choices;
    list = cached(lists, choices.toString(2 ** HEX_BITS), listOf);
    return list;
  };
}

function listOf(digits: string): number[] {
  const list: number[] = [];
  for (let index = 0; index < digits.length; index++) {
    if (digits[index] === '0') continue;
    const bits = Number.parseInt(digits[index], 2 ** HEX_BITS);
    const first = HEX_BITS * (digits.length - 1 - index);
    for (let bit = HEX_BITS - 1; bit >= 0; bit--) if (bits & (1 << bit)) list.push(first + bit);
  }
  return list;
}
