// Which hands have been met before. One hand can come many times: in a file that was copied, in stored lines, and in the
// files of several of its players, each of which shows other cards.
//
// Two copies are of one hand if they have the same key and no player holds different cards in them:
//
//   Ann's file     Ann AhJd   Bob ----     one hand, and both players' cards are now known
//   Bob's file     Ann ----   Bob Kc8c
//   another day    Ann 7s2d   Bob ----     another hand, though all else in it is the same
import { IDENTITY } from '../score/identity.js';
import { countCards, isHero, type PackedCards, type ScoredHand, unpackCards } from '../score/scored-hand.js';

const BLOCK_BITS = 16;
const BLOCK_MASK = (1 << BLOCK_BITS) - 1;
/** 0 is kept for "none". */
const FIRST_PLACE = 1;

/** A list of numbers that grows a block at a time, so that growing never needs twice the memory. */
class Growing<Block extends Int32Array | Float64Array> {
  private readonly blocks: Block[] = [];
  private readonly Kind: new (
    length: number,
  ) => Block;
  private length = FIRST_PLACE;

  constructor(Kind: new (length: number) => Block) {
    this.Kind = Kind;
  }

  /** Returns where the new zeros start. */
  extend(count: number): number {
    this.length += count;
    if (this.length >>> BLOCK_BITS >= this.blocks.length) this.blocks.push(new this.Kind(1 << BLOCK_BITS));
    return this.length - count;
  }

  get(at: number): number {
    return this.blocks[at >>> BLOCK_BITS][at & BLOCK_MASK];
  }

  set(at: number, value: number): void {
    this.blocks[at >>> BLOCK_BITS][at & BLOCK_MASK] = value;
  }
}

/** A distinct hand: where its words start. */
export type Met = number;

const WORD = {
  /** The two halves of the key. The first chooses the chain. */
  half: 0,
  key: 1,
  /** The hand before it in its chain. */
  earlier: 2,
  details: 3,
  /** Of the first copy: half of its fingerprint, above a digest of whose cards it shows and whose file it is. */
  witness: 4,
  /** A bit for each seat whose cards are known, and where those cards start. */
  known: 5,
  cards: 6,
  /** Where the seats' all-in EVs start, if the copy that counts has any. */
  evNets: 7,
  /** A bit for each seat that has been followed as a hero's, and above those the bits of `STATE`. */
  state: 8,
} as const;
const WORDS = 9;
const VIEW_BITS = 0xffff;

const STATE = { judged: 1 << 24, counted: 1 << 25, depthShift: 26 } as const;

/**
 * Hands are chained by the low bits of their key. A `Map` would take 30 bytes more for each, on the heap, and holds
 * only 16 million.
 */
const FIRST_CHAINS = 1 << 12;
/** Past so many look-alikes, only exact copies are looked for, so that time stays in step with the number of hands. */
const MOST_LOOK_ALIKES = 200;

export class Copies {
  /** For each chain, its last hand. */
  private latest = new Int32Array(FIRST_CHAINS);
  private hands = 0;
  private readonly words = new Growing(Int32Array);
  private readonly values = new Growing(Float64Array);
  /** The seats whose cards the last copy was the first to show. */
  newlyKnown = 0;

  /** The hand of which this is a copy, perhaps the first. The heroes must still be those that the file marks. */
  identify(hand: ScoredHand, half = hand.identity[IDENTITY.key]): Met {
    const { words } = this;
    const key = hand.identity[IDENTITY.key + 1];
    const witness = witnessOf(hand);
    let lookAlikes = 0;
    let met = this.latest[half & (this.latest.length - 1)];
    for (; met !== 0; met = words.get(met + WORD.earlier)) {
      if (words.get(met + WORD.key) !== key || words.get(met + WORD.half) !== half) continue;
      if (this.isCopy(hand, witness, met)) break;
      if (++lookAlikes === MOST_LOOK_ALIKES)
        return this.identify(hand, (half + (hand.identity[IDENTITY.fingerprint] | 1)) | 0);
    }
    if (met === 0) {
      met = words.extend(WORDS);
      words.set(met + WORD.half, half);
      words.set(met + WORD.key, key);
      words.set(met + WORD.witness, witness);
      if (++this.hands > this.latest.length) this.makeMoreChains();
      else this.chain(met);
    }
    if (words.get(met + WORD.details) === 0) words.set(met + WORD.details, hand.identity[IDENTITY.details]);
    this.learnCards(hand, met);
    return met;
  }

  /** As many as any copy so far has shown. */
  cardsOf(met: Met, seat: number): PackedCards {
    const known = this.words.get(met + WORD.known);
    if ((known & (1 << seat)) === 0) return 0;
    let at = this.words.get(met + WORD.cards);
    for (let before = known & ((1 << seat) - 1); before !== 0; before &= before - 1) at++;
    return this.values.get(at);
  }

  /** Whether a copy has been held against the filters before. From now on one has. */
  judge(met: Met): boolean {
    return (this.mark(met, STATE.judged) & STATE.judged) !== 0;
  }

  isCounted(met: Met): boolean {
    return (this.words.get(met + WORD.state) & STATE.counted) !== 0;
  }

  /** Notes that this copy is the one in the totals, and what another copy could tell differently. */
  count(met: Met, { seats, depth, allInStreet }: ScoredHand): void {
    this.mark(met, STATE.counted | (depth << STATE.depthShift));
    if (allInStreet === null) return;
    const start = this.values.extend(seats.length);
    this.words.set(met + WORD.evNets, start);
    for (let seat = 0; seat < seats.length; seat++) this.values.set(start + seat, seats[seat].evNet);
  }

  countedDepth(met: Met): number {
    return this.words.get(met + WORD.state) >>> STATE.depthShift;
  }

  /** Undefined if the copy that counts has no all-in EV. */
  countedEvNet(met: Met, seat: number): number | undefined {
    const start = this.words.get(met + WORD.evNets);
    return start === 0 ? undefined : this.values.get(start + seat);
  }

  /** Returns those of `seats` that were not followed before. From now on all are. */
  follow(met: Met, seats: number): number {
    return seats & ~this.mark(met, seats);
  }

  isAnyFollowed(met: Met, seats: number): boolean {
    return (this.words.get(met + WORD.state) & seats) !== 0;
  }

  private chain(met: Met): void {
    const chain = this.words.get(met + WORD.half) & (this.latest.length - 1);
    this.words.set(met + WORD.earlier, this.latest[chain]);
    this.latest[chain] = met;
  }

  private makeMoreChains(): void {
    this.latest = new Int32Array(4 * this.latest.length);
    for (let hand = 0; hand < this.hands; hand++) this.chain(FIRST_PLACE + hand * WORDS);
  }

  /** Returns the state as it was. */
  private mark(met: Met, bits: number): number {
    const state = this.words.get(met + WORD.state);
    this.words.set(met + WORD.state, state | bits);
    return state;
  }

  private isCopy({ identity, seats }: ScoredHand, witness: number, met: Met): boolean {
    const [details, first] = [this.words.get(met + WORD.details), this.words.get(met + WORD.witness)];
    if (details !== 0 && identity[IDENTITY.details] !== 0 && details !== identity[IDENTITY.details]) return false;
    // Seen from the same seat, one hand has one fingerprint: these two differ in an action or a card.
    if (witness !== first && (witness & VIEW_BITS) === (first & VIEW_BITS)) return false;
    return seats.every(({ cards }, seat) => canBeOneHand(cards, this.cardsOf(met, seat)));
  }

  private learnCards({ seats }: ScoredHand, met: Met): void {
    const wasKnown = this.words.get(met + WORD.known);
    this.newlyKnown = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      const { cards } = seats[seat];
      if (cards === 0) continue;
      if (wasKnown === 0 || countCards(cards) > countCards(this.cardsOf(met, seat))) this.newlyKnown |= 1 << seat;
    }
    if (this.newlyKnown === 0) return;
    const start = this.values.extend(0);
    for (let seat = 0; seat < seats.length; seat++) {
      const cards = this.newlyKnown & (1 << seat) ? seats[seat].cards : wasKnown && this.cardsOf(met, seat);
      if (cards !== 0) this.values.set(this.values.extend(1), cards);
    }
    this.words.set(met + WORD.known, wasKnown | this.newlyKnown);
    this.words.set(met + WORD.cards, start);
  }
}

function witnessOf({ seats, identity }: ScoredHand): number {
  let view = 0;
  for (let at = 0; at < seats.length; at++)
    view = (view * 3 + (seats[at].cards === 0 ? 0 : isHero(seats[at]) ? 2 : 1)) | 0;
  return (identity[IDENTITY.fingerprint] & ~VIEW_BITS) | (view & VIEW_BITS);
}

/** A player may have shown only some of their cards. */
function canBeOneHand(a: PackedCards, b: PackedCards): boolean {
  if (a === b || a === 0 || b === 0) return true;
  const [fewer, more] = [unpackCards(Math.min(a, b)), unpackCards(Math.max(a, b))];
  return fewer.every((card) => more.includes(card));
}
