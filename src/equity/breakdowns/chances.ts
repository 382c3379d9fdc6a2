// What a beginner asks: my outs against a range, my hand after the turn, how often I flop a draw. None needs a
// showdown, so they are counted here, exactly, whether or not the equity is sampled.
import { CARD_COUNT, type Card, cardName } from '../../cards/card.js';
import { type CardSet, cardsIn, choicesOf, choose, overlaps, setOfOne } from '../../cards/card-set.js';
import {
  freeCards,
  type Holding,
  isKnown,
  isRandom,
  jobOf,
  type Table,
  withListedHands,
} from '../../engines/core/job.js';
import { everySymmetryOf, familiesOf } from '../../engines/core/symmetry.js';
import { BoardValues } from '../../evaluator/board-values.js';
import { DRAW_NAMES, DrawFinder, type DrawName, drawBit } from '../../evaluator/draws.js';
import { CATEGORIES, FLOP_SIZE } from '../../evaluator/games.js';
import { categoryOf, lowValue } from '../../evaluator/value.js';

/**
 * The widest range that is counted here, as each hand is ranked with every next card. Every Hold'em range fits, and the
 * narrower ones of Omaha.
 */
const MOST_HANDS = 20_000;
/** A low takes longer to rank. */
const MOST_HANDS_IN_HI_LO = 2_000;
/** The most pairs to look at, of a hand and a flop or of two hands. In Omaha they take some seconds. */
const MOST_PAIRS = 30e6;
/** Stands in for the opposing range where there is none: one hand, of no cards. */
const NOBODY: Holding = { hands: Float64Array.of(0), weights: Float64Array.of(1) };

export interface FromBehind {
  /** How often the hand is neither best nor joint best now. All the rest is about those deals. */
  probability: number;
  /** The average number of outs. */
  outs: number;
  /** The chance that the next card is an out. */
  next: number;
  /** On a flop, the chance that the turn or the river is one of those cards. */
  byRiver?: number;
  /** Each card that can be an out, with how often it is one when it comes. */
  cards: { card: string; share: number }[];
}

/** The player's hands one by one. Undefined if they are more than `most`, packed, or a random Omaha hand. */
function listedHands(table: Table, player: number, most = MOST_HANDS): Holding | undefined {
  const holding = withListedHands(jobOf(table)).players[player];
  return holding.hands.length > 0 && holding.hands.length <= most ? holding : undefined;
}

function opponentsOf({ players }: Table, player: number, isMeant: (holding: Holding) => boolean): number[] {
  return [...players.keys()].filter((seat) => seat !== player && isMeant(players[seat]));
}

function nextCardsOf(table: Table): Card[] {
  return freeCards(jobOf(table)).flatMap(cardsIn).reverse();
}

/** On a board: for an opposing hand, the halves of the pot in which `player` is best or joint best, a bit for each. */
function leadsOn(table: Table, player: number, board: readonly Card[]): (opposing: CardSet) => number {
  const { game, players } = table;
  const values = new BoardValues(game, board);
  const high = (hand: CardSet): number => values.of(hand);
  const low = (hand: CardSet): number => (game.splitsLow ? lowValue(game, cardsIn(hand), board) : 0);
  const known = opponentsOf(table, player, isKnown).map((seat) => players[seat].hands[0]);
  const [ownHigh, ownLow] = [high, low].map((rate) => {
    const own = rate(players[player].hands[0]);
    return known.every((hand) => rate(hand) <= own) ? own : 0;
  });
  return (opposing) =>
    (ownHigh > 0 && (!opposing || high(opposing) <= ownHigh) ? 1 : 0) |
    (ownLow > 0 && (!opposing || low(opposing) <= ownLow) ? 2 : 0);
}

/** Where every hand is known: those of `nextCards` that give `player` the lead in a half of the pot that they lack now. */
export function outsOf(table: Table, player: number, nextCards: readonly Card[]): { outs: string[]; ahead: boolean } {
  const halvesLed = (board: readonly Card[]): number => leadsOn(table, player, board)(NOBODY.hands[0]);
  const now = halvesLed(table.board);
  return { outs: nextCards.filter((next) => halvesLed([...table.board, next]) & ~now).map(cardName), ahead: now !== 0 };
}

/** For a known hand on a flop or a turn, against known hands and at most one range. Undefined if it is never behind. */
export function fromBehindOf(table: Table, player: number): FromBehind | undefined {
  const { game, board, holeCards, players } = table;
  const ranges = opponentsOf(table, player, (holding) => !isKnown(holding));
  if (!isKnown(players[player]) || ranges.length > 1) return undefined;
  const range =
    ranges.length === 0 ? NOBODY : listedHands(table, ranges[0], game.splitsLow ? MOST_HANDS_IN_HI_LO : MOST_HANDS);
  if (!range) return undefined;
  const leadsNow = leadsOn(table, player, board);
  const next = nextCardsOf(table).map((card) => ({
    card,
    leads: leadsOn(table, player, [...board, card]),
    comes: 0,
    isOut: 0,
  }));
  const unseen = next.length - holeCards * ranges.length;
  const sums = { all: 0, behind: 0, outs: 0, hits: 0 };
  range.hands.forEach((hand, at) => {
    const weight = range.weights[at];
    sums.all += weight;
    if (leadsNow(hand)) return;
    let outs = 0;
    for (const row of next) {
      if (overlaps(hand, setOfOne(row.card))) continue;
      row.comes += weight;
      if (!row.leads(hand)) continue;
      row.isOut += weight;
      outs++;
    }
    sums.behind += weight;
    sums.outs += weight * outs;
    sums.hits += weight * (1 - choose(unseen - outs, 2) / choose(unseen, 2));
  });
  if (sums.behind === 0) return undefined;
  return {
    probability: sums.behind / sums.all,
    outs: sums.outs / sums.behind,
    next: sums.outs / sums.behind / unseen,
    ...(board.length === FLOP_SIZE && { byRiver: sums.hits / sums.behind }),
    cards: next
      .filter(({ isOut }) => isOut > 0)
      .map(({ card, comes, isOut }) => ({ card: cardName(card), share: isOut / comes })),
  };
}

/**
 * On a flop: for each of CATEGORIES, the chance of holding it once the turn has come. A range that is opposed makes
 * some hands and cards less likely, and random hands do not. Undefined against more than one range.
 */
export function turnCategoriesOf(table: Table, player: number): number[] | undefined {
  const { game, board } = table;
  const ranges = opponentsOf(table, player, (holding) => !isKnown(holding) && !isRandom(holding));
  const own = listedHands(table, player);
  const range = ranges.length === 0 ? NOBODY : listedHands(table, ranges[0]);
  if (!own || !range || ranges.length > 1 || own.hands.length * range.hands.length > MOST_PAIRS) return undefined;
  const turns = nextCardsOf(table).map((card) => ({ card, values: new BoardValues(game, [...board, card]) }));
  const opposingCards = Array.from(range.hands, cardsIn);
  const weights = CATEGORIES.map(() => 0);
  const holding = new Float64Array(CARD_COUNT);
  own.hands.forEach((hand, at) => {
    // The weight of the opposing hands that go with this hand, and by card that of those among them which hold it.
    let opposing = 0;
    holding.fill(0);
    range.hands.forEach((other, index) => {
      if (overlaps(hand, other)) return;
      opposing += range.weights[index];
      for (const card of opposingCards[index]) holding[card] += range.weights[index];
    });
    for (const { card, values } of turns) {
      if (overlaps(hand, setOfOne(card))) continue;
      weights[CATEGORIES.indexOf(categoryOf(game, values.of(hand)))] += own.weights[at] * (opposing - holding[card]);
    }
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Over the flops that the known cards leave, whatever ranges are opposed: the figures of the books. */
export function floppedDrawsOf(table: Table, player: number): { draw: DrawName; probability: number }[] | undefined {
  const own = listedHands(table, player);
  if (!own) return undefined;
  const known = opponentsOf(table, player, isKnown).map((seat) => table.players[seat]);
  const job = jobOf({ ...table, players: [own, ...known] });
  const flops: { example: CardSet; count: number }[] = [];
  for (const [example, family] of familiesOf(choicesOf(freeCards(job), FLOP_SIZE), everySymmetryOf(job))) {
    flops[family] ??= { example, count: 0 };
    flops[family].count++;
  }
  if (flops.length * own.hands.length > MOST_PAIRS) return undefined;
  // By the set of draws that is held, a bit for each.
  const weights = new Float64Array(1 << DRAW_NAMES.length);
  for (const { example, count } of flops) {
    const finder = new DrawFinder(table.game, cardsIn(example));
    own.hands.forEach((hand, at) => {
      if (!overlaps(hand, example)) weights[finder.of(hand)] += count * own.weights[at];
    });
  }
  const weightWith = (bit: number): number =>
    weights.reduce((sum, weight, held) => ((held & bit) === bit ? sum + weight : sum), 0);
  return DRAW_NAMES.map((draw) => ({ draw, probability: weightWith(drawBit(draw)) / weightWith(0) }));
}
