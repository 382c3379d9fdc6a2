// The order of the players from the button, and the names of their seats.
import { positionName, positionsAt } from '../../rules/order-of-play.js';
import type { HandRecord, RecordedPlayer } from '../model/record.js';
import { MAX_SEATS } from '../model/record.js';
import type { Seat } from './scored-hand.js';

/** In the order of play before the flop, at a table where the blinds' seats may be empty. */
export const POSITIONS: readonly string[] = positionsAt(MAX_SEATS + 2);

export interface Seating {
  /** Those who were dealt in, clockwise from the left of the button. */
  readonly players: readonly RecordedPlayer[];
  /** The first to post each blind. */
  readonly small: RecordedPlayer | undefined;
  readonly big: RecordedPlayer | undefined;
}

export function seatingOf({ players: seated, actions, button: printed }: HandRecord): Seating {
  let small: RecordedPlayer | undefined;
  let big: RecordedPlayer | undefined;
  let isSmallFirst = false;
  for (let at = 0; at < actions.length && !(small && big); at++) {
    const { kind, player } = actions[at];
    if (kind === 'big-blind') big ??= player;
    else if (kind === 'small-blind' && !small) {
      small = player;
      isSmallFirst = !big;
    }
  }
  const dealtIn = isInOrderAndDealtIn(seated) ? seated : seated.filter((player) => player.dealtIn).sort(bySeat);
  const count = dealtIn.length;
  // The blinds outrank a printed button, which can be an empty seat with a player between it and them.
  const firstBlind = (count > 2 && small) || big;
  const button = (count > 2 && isSmallFirst) || printed === null ? (firstBlind?.seat ?? 0) - 1 : printed;
  let first = 0;
  while (first < count && dealtIn[first].seat <= button) first++;
  const players: RecordedPlayer[] = new Array(count);
  for (let at = 0; at < count; at++) players[at] = dealtIn[(first + at) % count];
  return { players, small, big };
}

function isInOrderAndDealtIn(players: readonly RecordedPlayer[]): boolean {
  for (let at = 0; at < players.length; at++) {
    if (!players[at].dealtIn || (at > 0 && players[at].seat < players[at - 1].seat)) return false;
  }
  return true;
}

function bySeat(a: RecordedPlayer, b: RecordedPlayer): number {
  return a.seat - b.seat;
}

/** `SB`, `BB`, `UTG`, `UTG+1` … `LJ`, `HJ`, `CO`, `BTN`. Heads-up the button is `SB`. */
export function notePositions({ button }: HandRecord, { players, small, big }: Seating, seats: readonly Seat[]): void {
  const last = players.length - 1;
  // A lone blind on the button, as in short deck, leaves the first seat under the gun.
  const bigAt = !big || (big === players[last] && !small) ? -1 : players.indexOf(big);
  for (let at = 0; at <= last; at++) {
    const seat = seats[at];
    if (button === null && !big) seat.position = null;
    else if (players[at] === small) seat.position = 'SB';
    else if (at === bigAt) seat.position = 'BB';
    else if (at === last) seat.position = 'BTN';
    else if (at < bigAt) seat.position = small ? null : 'SB';
    else seat.position = at === 0 ? 'UTG' : positionName(at - bigAt - 1, last - at);
  }
}
