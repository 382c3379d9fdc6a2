import { CARD_COUNT } from '../../cards/card.js';
import { type CardSet, overlaps, setOf } from '../../cards/card-set.js';
import { type HandDemand, handDemandOf } from '../../engines/core/demand.js';
import { type IndexedHands, isKnown, isRandom, scattered, sizeOf } from '../../engines/core/holding.js';
import { quote, RunoutError } from '../../support/errors.js';
import type { Player, Query } from './query.js';
import { isTooCrowded, playersShortOfCards, suspectGroups } from './shortage.js';

/** Hands looked at before the bounds are tried, and before giving up. */
const QUICK_SEARCH = 100_000;
const FULL_SEARCH = 100_000_000;
/** A packed hand takes this many times as long to look at. */
const UNPACKING_COST = 10;
/** The bound by clusters of cards is slow on wider ranges, and never holds for them. */
const MOST_CLUSTERED_HANDS = 2000;

type Range = Pick<IndexedHands, 'size' | 'cardsAt'>;

/** Whether the ranges can be dealt together, or undefined if that takes more steps than `budget`. */
function search(ranges: readonly Range[], budget: number): boolean | undefined {
  const deadEnds = new Set<CardSet>();
  let steps = 0;
  const completes = (turn: number, taken: CardSet): boolean => {
    if (turn === ranges.length) return true;
    if (deadEnds.has(taken)) return false;
    steps += CARD_COUNT;
    const { size, cardsAt } = ranges[turn];
    for (let index = 0; index < size && ++steps <= budget; index++) {
      const hand = cardsAt(index);
      if (!overlaps(hand, taken) && completes(turn + 1, taken + hand)) return true;
    }
    deadEnds.add(taken);
    return false;
  };
  return completes(0, 0) || (steps > budget ? undefined : false);
}

/** Orders a listed range so that the hands whose cards are least in demand come first. */
function quietCardsFirst(player: Player, demandFor: HandDemand): Range {
  if (player.packed) return scattered(player);
  const { hands } = player;
  const wanted = hands.map(demandFor);
  const order = [...hands.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const sorted = Float64Array.from(order, (index) => hands[index]);
  return { size: hands.length, cardsAt: (index) => sorted[index] };
}

function impossible(players: readonly Player[]): RunoutError {
  const ranges = players.map(({ input }) => quote(input)).join(', ');
  const message = `the ranges ${ranges} cannot be dealt together: they need the same cards; widen one of them`;
  return new RunoutError('IMPOSSIBLE_DEAL', message);
}

function crowdedGroup(players: readonly Player[]): Player[] | undefined {
  const isUnclear = (group: Player[]): boolean => search(group.map(scattered), QUICK_SEARCH) !== true;
  const narrow = players.filter((player) => sizeOf(player) <= MOST_CLUSTERED_HANDS);
  return suspectGroups(narrow).find((group) => isUnclear(group) && isTooCrowded(group));
}

/** Throws unless some deal gives every player a hand. Sampling would otherwise never end. */
export function checkFeasible({ players: everyone, board, dead }: Query): void {
  // No range holds a card of a known hand, so it takes two ranges to clash.
  const players = everyone.filter((player) => !isKnown(player) && !isRandom(player));
  if (players.length < 2) return;
  players.sort((a, b) => sizeOf(a) - sizeOf(b));
  let found = search(players.map(scattered), QUICK_SEARCH);
  if (found === undefined) {
    const gone = everyone.filter(isKnown).reduce((cards, { hands }) => cards + hands[0], setOf(board) + setOf(dead));
    const short = crowdedGroup(players) ?? playersShortOfCards(players, gone);
    if (short) throw impossible(short);
    // A wide range that takes a card which a later one needs can hide a deal for a long time.
    const demandFor = handDemandOf(players);
    const ranges = players.map((player) => quietCardsFirst(player, demandFor));
    found = search(ranges, players.some(({ packed }) => packed) ? FULL_SEARCH / UNPACKING_COST : FULL_SEARCH);
  }
  if (found === false) throw impossible(players);
  if (found) return;
  throw new RunoutError('TOO_LARGE', 'the ranges overlap so much that no deal was found in time; widen one of them');
}
