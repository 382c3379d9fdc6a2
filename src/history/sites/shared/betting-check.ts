import { PREFLOP, RIVER, type Street } from '../../../rules/streets.js';
import { quote } from '../../../support/errors.js';
import type { HandBuilder } from '../../model/builder.js';
import { isDealtOut } from '../../model/card-check.js';
import type { Amount, RecordedAction, RecordedPlayer } from '../../model/record.js';
import { reject } from '../../model/refusal.js';

/**
 * Where neither the pot nor the rake is printed, a lost or repeated line could pass for rake. It shows in the betting,
 * though: as a call of the wrong size, or as a player who stays in without paying.
 */
export function checkBetting(hand: HandBuilder): void {
  for (let street = PREFLOP; street <= RIVER; street++) {
    const top = checkCalls(hand, street);
    for (const player of hand.players) {
      const last = hand.actions.findLast((action) => action.player === player && action.street <= street);
      const bet = last?.street === street ? last.streetBet : 0;
      if (player.dealtIn && bet < top && hasChipsAfter(player, last)) checkGone(hand, player, street);
    }
  }
  if (isDealtOut(hand)) return;
  if (hand.boards.length > 1) reject('a street is dealt twice');
  if (hand.players.filter((player) => player.dealtIn && !player.folded).length > 1) {
    reject('the hand is cut off before its showdown');
  }
}

/** Returns the street's greatest bet. */
function checkCalls(hand: HandBuilder, street: Street): Amount {
  const actions = hand.actions.filter((action) => action.street === street);
  let top = 0;
  let topIsAllIn = false;
  for (const [at, action] of actions.entries()) {
    const { player, kind, amount, streetBet } = action;
    const before = actions[at - 1];
    if (amount > 0 && before?.player === player && isRepeat(before, action)) rejectBetting(player, 'acts twice');
    const hasChips = hasChipsAfter(player, action);
    if (kind === 'call') {
      // A short all-in may still be called with a full bet.
      const most = Math.max(top, street === PREFLOP ? (hand.bigBlind ?? 0) : 0);
      if (streetBet > most && !topIsAllIn) rejectBetting(player, 'calls more than was bet');
      if (amount > 0 && streetBet < top && hasChips) rejectBetting(player, 'calls less than was bet');
    }
    if (streetBet > top) [top, topIsAllIn] = [streetBet, !hasChips];
  }
  return top;
}

function hasChipsAfter({ stack }: RecordedPlayer, action: RecordedAction | undefined): boolean {
  return (action?.putIn ?? 0) < (stack ?? Infinity);
}

/**
 * A player who has chips and has not matched the bet must be out, or all in for nothing more after a disconnection.
 * A fold that was not printed moves no chips, so it is supplied.
 */
function checkGone(hand: HandBuilder, player: RecordedPlayer, street: Street): void {
  const last = hand.actions.findLast((action) => action.player === player);
  const isProtected = last?.kind === 'call' && last.amount === 0;
  if ((last?.kind === 'fold' || isProtected) && last.street <= street) return;
  if ((last && last.street > street) || player.showed || player.collected > 0 || (player.mucked && !player.hero)) {
    rejectBetting(player, 'stays in without matching the bet');
  }
  player.folded = true;
}

/** A small blind that is posted again is read as a dead one. */
function isRepeat(before: RecordedAction, { kind }: RecordedAction): boolean {
  return kind === before.kind || (kind === 'dead' && before.kind === 'small-blind');
}

function rejectBetting(player: RecordedPlayer, fault: string): never {
  return reject(`${quote(player.name)} ${fault}, so a line is missing or wrong`);
}
