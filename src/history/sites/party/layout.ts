// The layout that partypoker made and that 888 copies. In both, every amount is what the player added, raises too.
import type { HandBuilder } from '../../model/builder.js';
import { reject } from '../../model/refusal.js';
import { tournamentOf } from '../shared/game.js';
import { readSeating } from '../shared/play.js';
import { currencyOfSeat, isSeatLine } from '../shared/seats.js';

const TABLE_NAME = /(?:^|- )Table +(.+?)(?: \d+ Max)? *\( ?(?:Real|Play|Practice)/im;

/** Reads the id from `***** Hand History for Game 11 *****`. */
export function readId(hand: HandBuilder, lines: readonly string[]): void {
  hand.id = / Game #?(\w+) ?\*/i.exec(lines[0])?.[1] ?? null;
  if (hand.id === null || lines.length < 3) reject('the hand is cut off in its first lines');
}

/** Reads from the table's name to the last seat, and returns the lines that follow. */
export function readTable(hand: HandBuilder, lines: readonly string[], isTournament: boolean): string[] {
  hand.stakes = isTournament ? 'tournament' : 'cash';
  const play = readSeating(hand, lines);
  const top = lines.slice(1, play);
  const currency = top.filter(isSeatLine).map(currencyOfSeat).at(-1) ?? null;
  if (hand.stakes === 'cash') hand.currency = currency;
  const terms = top.filter((line) => !isSeatLine(line)).join('\n');
  hand.table = TABLE_NAME.exec(terms)?.[1] ?? null;
  hand.tournament = tournamentOf(terms);
  return lines.slice(play);
}
