// The units and sentences that the terminal and the page share.
import { gameOf } from '../../evaluator/games.js';
import { HAND_STATUSES, type HandLocation } from '../../history/score/lines.js';
import type { MoneyKind, PlayerTotals, Room } from '../../history/totals/accounts.js';
import type { HandFilter, Span } from '../../history/totals/filter.js';
import type { Summary } from '../../history/totals/scoring.js';
import { quote } from '../../support/errors.js';
import { counted, grouped } from '../../support/text.js';
import { CENT_DIGITS, digitsFor } from '../render/numbers.js';

/** For a table of results. Only tournament chips go without cents. */
export function moneyDigits(rows: readonly (MoneyKind & { net: number })[]): number {
  const least = rows.every(({ stakes }) => stakes === 'tournament') ? 0 : CENT_DIGITS;
  return Math.max(least, digitsFor(rows.map(({ net }) => net)));
}

export function unitOf({ currency, stakes }: MoneyKind): string {
  return currency ?? (stakes === 'tournament' ? 'tournament chips' : stakes === 'play' ? 'play money' : 'chips');
}

export function locationOf({ file, line }: HandLocation): string {
  return `${file}:${line}`;
}

export function countsLine({ hands }: Summary): string {
  const met = Object.values(hands).reduce((sum, count) => sum + count, 0);
  const statuses = HAND_STATUSES.filter((status) => status === 'scored' || hands[status] > 0);
  const parts = statuses.map((status) => `${grouped(hands[status])} ${status}`);
  if (hands.filtered !== undefined) parts.splice(1, 0, `${grouped(hands.filtered)} left out by the filters`);
  return `${counted(met, 'hand')} met: ${parts.join(', ')}.`;
}

/** To stand beside totals. Undefined if no hand was rejected. */
export function missingLine({ hands: { rejected } }: Summary): string | undefined {
  if (rejected === 0) return undefined;
  return `${counted(rejected, 'rejected hand')} ${rejected === 1 ? 'is' : 'are'} missing from the totals.`;
}

/** Undefined if there was no showdown. */
export function auditLine({ audit: { showdowns, checked, mismatched, cashOuts = 0 } }: Summary): string | undefined {
  if (showdowns === 0) return undefined;
  const unknown = showdowns - checked - cashOuts;
  if (checked === 0 && cashOuts === 0) return 'No showdown could be checked: cards are unknown.';
  const causes = [
    ...(unknown > 0 ? [`${grouped(unknown)}${checked > 0 ? ' more' : ''} had unknown cards`] : []),
    ...(cashOuts > 0 ? [`${grouped(cashOuts)} had a cash-out`] : []),
  ].join(', ');
  if (checked === 0) return `No showdown could be checked: ${causes}.`;
  const verdict =
    mismatched === 0 ? 'every pot went to the right hand' : `${grouped(mismatched)} not paid as the cards say`;
  return `${counted(checked, 'showdown')} checked${causes && ` (${causes})`}: ${verdict}.`;
}

export function filterLine(filter: HandFilter, scored: number): string {
  const { from, to, games, holding } = filter;
  const anyOf = (label: string, items: readonly (string | number)[] | undefined, unit = ''): string | undefined =>
    items && `${label} ${items.join(' or ')} ${unit}`.trim();
  const labels = games?.map(
    ({ name, holeCards }) => (holeCards ? `${holeCards}-card ` : '') + gameOf({ game: name }).label,
  );
  const parts = [
    from && `from ${from.replace('T', ' ')}`,
    to && `to ${to.replace('T', ' ')}`,
    anyOf('', labels),
    anyOf('at', filter.sites),
    anyOf('', filter.stakes, 'hands'),
    anyOf('tournament', filter.tournaments),
    anyOf('big blind', filter.bigBlinds),
    anyOf('', filter.players?.map(spanText), 'players'),
    anyOf('', filter.potTypes, 'pots'),
    anyOf('with', filter.with && [...new Set(filter.with.map((name) => name.normalize()))]),
    anyOf('position', filter.positions),
    holding && `holding ${quote(holding.text)}${games ? '' : " in Hold'em"}`,
    anyOf('a stack of', filter.stacks?.map(spanText), 'big blinds'),
    filter.allIn && 'all in',
  ];
  return `${scored > 0 ? 'Filters' : 'No hand matches the filters'}: ${parts.filter(Boolean).join(', ')}.`;
}

function spanText({ least, most }: Span): string {
  return most === Infinity ? `${least} or more` : least === most ? String(least) : `${least} to ${most}`;
}

export interface RoomPlayers {
  /** The first so many, and every hero. */
  players: PlayerTotals[];
  count: number;
}

/** The players on each site and in each kind of money, in the order in which they first appear. */
export function roomsOf(players: Iterable<PlayerTotals>, most: number): RoomPlayers[] {
  const rooms = new Map<string, RoomPlayers>();
  for (const player of players) {
    const key = JSON.stringify([player.site, player.stakes, player.currency]);
    const room = rooms.get(key) ?? { players: [], count: 0 };
    rooms.set(key, room);
    if (room.count++ < most || player.hero) room.players.push(player);
  }
  return [...rooms.values()];
}

export function roomTitle(key: Room): string {
  return `${key.site ?? 'unknown site'}, ${unitOf(key)}`;
}
