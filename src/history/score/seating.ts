import { positionName, positionsAt } from '../../rules/positions.js';
import { mapped } from '../../support/mapped.js';
import { MAX_SEATS } from '../model/limits.js';
import type { ActionKind, HandRecord, RecordedAction, RecordedPlayer } from '../model/record.js';

/** In the order of play before the flop, at a table where the blinds' seats may be empty. */
export const POSITIONS: readonly string[] = positionsAt(MAX_SEATS + 2);

function firstToPost(hand: HandRecord, kind: ActionKind): RecordedPlayer | undefined {
  for (const action of hand.actions) if (action.kind === kind) return action.player;
  return undefined;
}

/** The players who were dealt in, clockwise from the left of the button. */
export function playersInOrder(hand: HandRecord): RecordedPlayer[] {
  const players = hand.players.filter((player) => player.dealtIn);
  if (players.some((player, at) => at > 0 && player.seat < players[at - 1].seat))
    players.sort((a, b) => a.seat - b.seat);
  // The blinds outrank a printed button, which can be an empty seat with a player between it and them.
  const hasBlindsInTurn = players.length > 2 && hand.actions.find(isBlind)?.kind === 'small-blind';
  const button = hasBlindsInTurn || hand.button === null ? buttonFromBlinds(hand, players.length) : hand.button;
  const first = players.findIndex((player) => player.seat > button);
  return first > 0 ? mapped(players, (_, at) => players[(first + at) % players.length]) : players;
}

function isBlind({ kind }: RecordedAction): boolean {
  return kind === 'small-blind' || kind === 'big-blind';
}

function buttonFromBlinds(hand: HandRecord, playerCount: number): number {
  const small = playerCount > 2 ? firstToPost(hand, 'small-blind') : undefined;
  return ((small ?? firstToPost(hand, 'big-blind'))?.seat ?? 0) - 1;
}

/** `SB`, `BB`, `UTG`, `UTG+1` … `LJ`, `HJ`, `CO`, `BTN`, for `playersInOrder`. Heads-up the button is `SB`. */
export function positionsOf(hand: HandRecord, players: readonly RecordedPlayer[]): (string | null)[] {
  const small = firstToPost(hand, 'small-blind');
  const big = firstToPost(hand, 'big-blind');
  if (hand.button === null && !big) return mapped(players, () => null);
  const last = players.length - 1;
  // A lone blind on the button, as in short deck, leaves the first seat under the gun.
  const bigAt = !big || (big === players[last] && !small) ? -1 : players.indexOf(big);
  return mapped(players, (player, at) => {
    if (player === small) return 'SB';
    if (at === bigAt) return 'BB';
    if (at === last) return 'BTN';
    const early = at - bigAt - 1;
    if (early < 0) return small ? null : 'SB';
    return at === 0 ? 'UTG' : positionName(early, last - at);
  });
}
