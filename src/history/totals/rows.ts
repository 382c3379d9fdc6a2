// `rows`: flat tables for a database or a spreadsheet. They hold counted hands only, so a plain SUM(net) is right.
// No column is called by a word that SQL reserves, which is why `limit` and `table` have other names here.
import { cardsText } from '../../cards/card.js';
import type { GameName } from '../../evaluator/games.js';
import { STREET_NAMES, type StreetName } from '../../rules/streets.js';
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

function handColumns(hand: ScoredHand): HandColumns {
  const { site, game, stakes, currency, bigBlind } = hand.setting;
  return { handKey: rowKeyOf(hand), id: hand.id, site, time: hand.time, game, stakes, currency, bigBlind };
}

function playerRows(hand: ScoredHand): PlayerRow[] {
  const { setting } = hand;
  const first = handColumns(hand);
  const last = {
    playerCount: hand.seats.length,
    potType: hand.potType,
    board: hand.board === 0 ? null : [hand.board, ...hand.otherBoards].map(textOf).join(' '),
    pot: orNull(hand.pot),
    potRake: orNull(hand.rake),
    betLimit: setting.limit,
    tableName: setting.table,
    tournament: setting.tournament,
    file: setting.file,
    line: hand.line,
  };
  return hand.seats.map((seat) => {
    const own = {
      name: nameOf(seat).normalize(),
      cards: textOf(seat.cards),
      effectiveStack: effectiveStack(hand, seat),
    };
    return Object.assign({}, first, playerOf(seat, hand.depth), own, last);
  });
}

function actionRows(hand: ScoredHand): ActionRow[] {
  const first = handColumns(hand);
  return hand.actions.map(({ seat: at, street, kind, amount, streetBet, returned, isAllIn }, index) => {
    const seat = hand.seats[at];
    return Object.assign({}, first, {
      step: index + 1,
      street: STREET_NAMES[street],
      name: nameOf(seat).normalize(),
      position: seat.position,
      hero: isHero(seat),
      action: kind,
      amount,
      streetBet,
      returned,
      allIn: isAllIn,
    });
  });
}

function textOf(cards: PackedCards): string | null {
  return cards === 0 ? null : cardsText(unpackCards(cards));
}

export function rowsOfHand(kind: RowKind, hand: ScoredHand): (PlayerRow | ActionRow)[] {
  return kind === 'players' ? playerRows(hand) : actionRows(hand);
}

/** Taken from a row of a blank hand, so that a table without rows has its header too. */
export function columnsOf(kind: RowKind): string[] {
  const blank = new ScoredHand();
  blank.seatPlayers(1);
  blank.actions = [{ seat: 0, street: 0, kind: 'fold', amount: 0, streetBet: 0, returned: 0, isAllIn: false }];
  return Object.keys(rowsOfHand(kind, blank)[0]);
}
