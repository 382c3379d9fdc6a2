// `rows`: flat tables for a database or a spreadsheet. They hold counted hands only, so a plain SUM(net) is right.
// No column is called by a word that SQL reserves, which is why `limit` and `table` have other names here.
import { cardsText } from '../../cards/card.js';
import type { GameName } from '../../evaluator/games.js';
import { STREET_NAMES, type StreetName } from '../../rules/order-of-play.js';
import type { Limit } from '../../rules/types.js';
import type { ActionKind, Stakes } from '../model/record.js';
import { rowKeyOf } from '../score/identity.js';
import { type PlayerScore, playerOf } from '../score/lines.js';
import {
  effectiveStack,
  isHero,
  nameOf,
  orNull,
  type PackedCards,
  type PotType,
  ScoredHand,
  unpackCards,
} from '../score/scored-hand.js';

export const ROW_KINDS = ['players', 'actions'] as const;
export type RowKind = (typeof ROW_KINDS)[number];

/** What every row says of its hand. */
interface HandColumns {
  /** The same in every row of one hand, and in no row of another. */
  handKey: string;
  id: string | null;
  site: string | null;
  time: string | null;
  game: GameName | null;
  stakes: Stakes | null;
  currency: string | null;
  bigBlind: number | null;
}

/** One player in one hand. */
export interface PlayerRow extends HandColumns, Omit<PlayerScore, 'cards' | 'otherAllInEquity' | 'otherEvNet'> {
  cards: string | null;
  /** In big blinds, against the deepest opponent. */
  effectiveStack: number | null;
  playerCount: number;
  potType: PotType | null;
  /** Several are parted by a space. */
  board: string | null;
  pot: number | null;
  /** Of the whole pot. */
  potRake: number | null;
  betLimit: Limit | null;
  tableName: string | null;
  tournament: string | null;
  file: string;
  line: number;
}

/** One post or decision. */
export interface ActionRow extends HandColumns {
  /** From 1 in each hand. */
  step: number;
  street: StreetName;
  name: string;
  position: string | null;
  hero: boolean;
  action: ActionKind;
  /** What the player added. */
  amount: number;
  /** Their whole bet on the street, after it. */
  streetBet: number;
  /** The part of their bet that nobody called. */
  returned: number;
  allIn: boolean;
}

// Each row is one literal: an object that is spread together from parts takes four times as long to make and to write.

function playerRows(hand: ScoredHand): PlayerRow[] {
  const { id, time, seats, setting } = hand;
  const { site, game, stakes, currency, bigBlind } = setting;
  const handKey = rowKeyOf(hand);
  const board = hand.board === 0 ? null : [hand.board, ...hand.otherBoards].map(textOf).join(' ');
  return seats.map((seat) => {
    const player = playerOf(seat, hand.depth);
    return {
      handKey,
      id,
      site,
      time,
      game,
      stakes,
      currency,
      bigBlind,
      name: nameOf(seat).normalize(),
      position: player.position,
      hero: player.hero,
      anonymous: player.anonymous,
      cards: textOf(seat.cards),
      showdown: player.showdown,
      hand: player.hand,
      allInEquity: player.allInEquity,
      invested: player.invested,
      collected: player.collected,
      net: player.net,
      evNet: player.evNet,
      stack: player.stack,
      effectiveStack: effectiveStack(hand, seat),
      vpip: player.vpip,
      pfr: player.pfr,
      threeBet: player.threeBet,
      cbet: player.cbet,
      sawFlop: player.sawFlop,
      rfi: player.rfi,
      steal: player.steal,
      foldToSteal: player.foldToSteal,
      foldToThreeBet: player.foldToThreeBet,
      fourBet: player.fourBet,
      foldToCbet: player.foldToCbet,
      aggression: player.aggression,
      aggressionChances: player.aggressionChances,
      playerCount: seats.length,
      potType: hand.potType,
      board,
      pot: orNull(hand.pot),
      potRake: orNull(hand.rake),
      betLimit: setting.limit,
      tableName: setting.table,
      tournament: setting.tournament,
      file: setting.file,
      line: hand.line,
    };
  });
}

function actionRows(hand: ScoredHand, unfit: number): ActionRow[] {
  const { id, time, seats } = hand;
  const { site, game, stakes, currency, bigBlind } = hand.setting;
  const handKey = rowKeyOf(hand);
  return hand.actions.map(({ seat, street, kind, amount, streetBet, returned, isAllIn }, index) => ({
    handKey,
    id,
    site,
    time,
    game,
    stakes,
    currency,
    bigBlind,
    step: index + 1,
    street: STREET_NAMES[street],
    name: nameOf(seats[seat]).normalize(),
    position: seats[seat].position,
    hero: isHero(seats[seat]) && !(unfit & (1 << seat)),
    action: kind,
    amount,
    streetBet,
    returned,
    allIn: isAllIn,
  }));
}

function textOf(cards: PackedCards): string | null {
  return cards === 0 ? null : cardsText(unpackCards(cards));
}

/** `unfit` has a bit for the seat of each hero in whose totals the hand is not. */
export function rowsOfHand(kind: RowKind, hand: ScoredHand, unfit = 0): (PlayerRow | ActionRow)[] {
  if (kind === 'actions') return actionRows(hand, unfit);
  return unfit === 0 ? playerRows(hand) : playerRows(hand).filter((_, at) => !(unfit & (1 << at)));
}

/** Taken from a row of a blank hand, so that a table without rows has its header too. */
export function columnsOf(kind: RowKind): string[] {
  const blank = new ScoredHand();
  blank.seatPlayers(1);
  blank.actions = [{ seat: 0, street: 0, kind: 'fold', amount: 0, streetBet: 0, returned: 0, isAllIn: false }];
  return Object.keys(rowsOfHand(kind, blank)[0]);
}
