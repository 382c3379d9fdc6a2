// A weighted set of Omaha hands of one size. Six cards make 20 million hands but only 18,395 sets of ranks, so hands
// are kept by their ranks. A choice of suits for those is a number, two bits for each card, and a set of choices is a
// bigint with a bit for each: 256 bits for four cards, and 4,096 for six. `JT98` is then one entry with all 256 bits
// set, `JT98ds` the same entry with 36, and "&", "," and "!" are operations on bits.
import { SUIT_COUNT } from '../../cards/card.js';
import type { Union } from '../notation/expression.js';
import { type PackedHands, pack, type RankBlock, rankAtPosition, suitsOfBlock } from './packed-hands.js';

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

export class HandUnion implements Union<HandSet> {
  /** `named` is the suits of all the layers. */
  readonly #blocks = new Map<number, { named: SuitChoices; layers: Layer[] }>();
  readonly #removed = new Gatherer();

  add(hands: HandSet, scale: number): void {
    hands.forEach((added, ranks) => {
      const block = this.#blocks.get(ranks) ?? { named: 0n, layers: [] };
      if (block.named === 0n) this.#blocks.set(ranks, block);
      for (const { suits, weight } of added) {
        if (block.named & suits) block.layers = layersWithout(block.layers, suits);
        lay(block.layers, suits, weight * scale);
        block.named |= suits;
      }
    });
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
  const runs = new Map<number, SuitChoices>();
  packed.starts.forEach((start, block) => {
    const suits = runs.get(start) ?? anyOf(Array.from(suitsOfBlock(packed, block), onlyChoice));
    runs.set(start, suits);
    const ranks = packed.ranks[block];
    hands.set(ranks, [...(hands.get(ranks) ?? []), { suits, weight: packed.weights[block] }]);
  });
  return hands;
}

export type SuitChoices = bigint;

const SUITS = [0, 1, 2, 3];
const HEX_BITS = 4;

/** The basic sets for hands of one size, from which "&" and "|" make the rest. */
export class SuitTables {
  readonly holeCards: number;
  /** How many choices there are. */
  readonly size: number;
  readonly all: SuitChoices;
  /** By position and suit, the choices that give that card that suit. */
  readonly withSuit: SuitChoices[][];
  /** By position, the choices that give the card a lower suit than the next. */
  readonly #rising: SuitChoices[];

  constructor(holeCards: number) {
    this.holeCards = holeCards;
    this.size = SUIT_COUNT ** holeCards;
    this.all = ones(this.size);
    this.withSuit = Array.from({ length: holeCards }, (_, position) => {
      const run = SUIT_COUNT ** position;
      const clubs = ones(run) * (this.all / ones(SUIT_COUNT * run));
      return SUITS.map((suit) => clubs << BigInt(suit * run));
    });
    this.#rising = this.withSuit.slice(1).map((next, position) => {
      const own = this.withSuit[position];
      return anyOf(SUITS.map((suit) => next[suit] & anyOf(own.slice(0, suit))));
    });
  }

  /** The choices that are hands with these ranks. Each hand has one, as cards of one rank go by their suits. */
  possible(ranks: number): SuitChoices {
    let choices = this.all;
    for (let position = 0; position < this.holeCards - 1; position++) {
      if (rankAtPosition(ranks, position) === rankAtPosition(ranks, position + 1)) choices &= this.#rising[position];
    }
    return choices;
  }
}

const tablesBySize = new Map<number, SuitTables>();

export function suitTablesOf(holeCards: number): SuitTables {
  const tables = tablesBySize.get(holeCards) ?? new SuitTables(holeCards);
  tablesBySize.set(holeCards, tables);
  return tables;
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
    const digits = choices.toString(2 ** HEX_BITS);
    last = choices;
    list = lists.get(digits) ?? listOf(digits);
    lists.set(digits, list);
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
