// Which hands count. A hand that does not give what is asked for, such as a date, does not.
import type { Card } from '../../cards/card.js';
import type { GameName } from '../../evaluator/games.js';
import { type Stakes, siteName } from '../model/record.js';
import {
  countCards,
  effectiveStack,
  FACT,
  isHero,
  nameOf,
  type PotType,
  type ScoredHand,
  type Seat,
  unpackCards,
} from '../score/scored-hand.js';

export interface GameChoice {
  name: GameName;
  /** Any number, unless the game was asked for as `plo5`. */
  holeCards?: number;
}

/** Both ends are included. */
export interface Span {
  least: number;
  most: number;
}

/** A range as a test of the hero's cards. */
export interface Holding {
  text: string;
  holds(game: GameName | null, cards: readonly Card[]): boolean;
}

/** A hand has to fit every part, and any one item of a list. */
export interface HandFilter {
  /** The start of a time as `2026-01-31T20:15:00`, and so a whole year, month, day or minute. */
  from?: string;
  to?: string;
  games?: readonly GameChoice[];
  bigBlinds?: readonly number[];
  players?: readonly Span[];
  potTypes?: readonly PotType[];
  with?: readonly string[];
  /** As `siteName` writes them. */
  sites?: readonly string[];
  stakes?: readonly Stakes[];
  tournaments?: readonly string[];
  /** The rest are the hero's. */
  positions?: readonly string[];
  holding?: Holding;
  stacks?: readonly Span[];
  allIn?: true;
}

export function asksOfHero({ positions, holding, stacks, allIn }: HandFilter): boolean {
  return positions !== undefined || holding !== undefined || stacks !== undefined || allIn !== undefined;
}

export const NO_FIT = -1;

/** Those of the seats in the bits of `heroes` that fit the filter, or `NO_FIT` if the hand is left out. */
export function heroesThatFit(filter: HandFilter, hand: ScoredHand, heroes: number): number {
  if (!fitsHand(filter, hand)) return NO_FIT;
  if (!asksOfHero(filter)) return heroes;
  let fitting = 0;
  for (let at = 0; at < hand.seats.length; at++) {
    if (heroes & (1 << at) && fitsHero(filter, hand, hand.seats[at])) fitting |= 1 << at;
  }
  return fitting || NO_FIT;
}

function fitsHand(filter: HandFilter, hand: ScoredHand): boolean {
  const { setting, seats } = hand;
  const { games, with: names, sites } = filter;
  return (
    isBetween(hand.time, filter.from, filter.to) &&
    (!games || games.some((game) => isGame(hand, game))) &&
    isAmong(setting.bigBlind, filter.bigBlinds) &&
    isWithin(seats.length, filter.players) &&
    isAmong(hand.potType, filter.potTypes) &&
    (!names ||
      seats.some((seat) => (isHero(seat) || !(seat.facts & FACT.anonymous)) && names.includes(nameOf(seat)))) &&
    (!sites || sites.includes(setting.site ?? '') || sites.includes(siteName(setting.site ?? ''))) &&
    isAmong(setting.stakes, filter.stakes) &&
    isAmong(setting.tournament, filter.tournaments)
  );
}

function fitsHero({ positions, holding, stacks, allIn }: HandFilter, hand: ScoredHand, hero: Seat): boolean {
  return (
    isAmong(hero.position, positions) &&
    (!allIn || (hero.facts & FACT.allIn) !== 0) &&
    (!stacks || isWithin(effectiveStack(hand, hero) ?? NaN, stacks)) &&
    (!holding || holding.holds(hand.setting.game, unpackCards(hero.cards)))
  );
}

function isGame({ setting, seats }: ScoredHand, { name, holeCards }: GameChoice): boolean {
  if (setting.game !== name) return false;
  return !holeCards || seats.reduce((most, { cards }) => Math.max(most, countCards(cards)), 0) === holeCards;
}

function isAmong<Value>(value: Value | null, wanted: readonly Value[] | undefined): boolean {
  return wanted === undefined || wanted.includes(value as Value);
}

function isWithin(value: number, spans: readonly Span[] | undefined): boolean {
  return spans === undefined || spans.some(({ least, most }) => value >= least && value <= most);
}

/** Each bound is compared as far as both it and the time go. */
export function isBetween(time: string | null, from: string | undefined, to: string | undefined): boolean {
  if (time === null) return from === undefined && to === undefined;
  return (
    (from === undefined || time >= from.slice(0, time.length)) && (to === undefined || time.slice(0, to.length) <= to)
  );
}
