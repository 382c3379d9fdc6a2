// The views of a push-or-fold result: each seat's value, how wide each range is, and a grid for each spot.
import { RANK_LETTERS } from '../cards/card.js';
import { gameOf } from '../evaluator/games.js';
import type { PushFoldOptions, PushFoldResult, PushFoldSpot } from '../push/options.js';
import { chance, grouped, percent } from '../support/text.js';
import { toCsv } from './render/csv.js';
import { columns, renderPage, toHtml } from './render/html.js';
import { amountText, decimalsFor } from './render/numbers.js';
import {
  classGrid,
  figure,
  type HeatMap,
  type RangeGrid,
  type Section,
  shortened,
  tableOf,
  toned,
} from './render/view.js';

/** All the spots of three players. */
const MOST_GRIDS = 6;
/** In big blinds: the gain that has the deepest colour. */
const FULL_GAIN = 2;
const LONGEST_LIST = 120;

function actionAt({ facing }: PushFoldSpot): string {
  return facing.length > 0 ? 'calls' : 'pushes';
}

/** Two digits, rounded up, as it is a bound. */
function boundText(bound: number): string {
  const digits = Math.min(6, Math.max(0, 1 - Math.floor(Math.log10(bound))));
  return grouped(Math.max(1, Math.ceil(bound * 10 ** digits)) / 10 ** digits, digits);
}

function methodLine({ method, complete, deals, seed, unit, bigBlind, exploitability }: PushFoldResult): string {
  const how = method === 'exact' ? 'Exact' : `From ${grouped(deals ?? 0)} deals, seed ${seed}`;
  const inUnit = unit === 'big blinds' ? '' : ` (${boundText(exploitability)} in ${unit})`;
  const bound = `${boundText(exploitability / bigBlind)} big blinds${inUnit}`;
  return `${how}${complete ? '' : ', stopped short'}. No player gains over ${bound} by changing ranges.`;
}

/** Each seat's stack and value, and how near to an equilibrium the ranges are. */
export function playersSection(result: PushFoldResult): Section {
  const { players, unit, bigBlind, method } = result;
  const digits = decimalsFor(bigBlind * 10);
  const table = tableOf(players, [
    { title: 'Player', cell: ({ position }) => position },
    figure('Stack', ({ stack }) => amountText(stack)),
    figure(unit === 'prizes' ? 'Expected prize' : 'After the hand', ({ value }) =>
      toned('strong', grouped(value, digits)),
    ),
    method !== 'exact' && figure('Error', ({ stdError }) => toned('muted', `±${grouped(stdError, digits)}`)),
  ]);
  return { blocks: [table, { note: methodLine(result) }] };
}

/** How wide each player goes in: first in, and against each earlier player alone. */
export function sharesSection({ players, spots }: PushFoldResult): Section {
  const shareAt = (player: number, facing: string): string | undefined => {
    const spot = spots.find((spot) => spot.player === player + 1 && String(spot.facing) === facing);
    return spot && percent(spot.share, 1);
  };
  const table = tableOf(players, [
    { title: 'Player', cell: ({ position }) => position },
    figure('First in', (_, player) => toned('strong', shareAt(player, ''))),
    ...players
      .slice(0, -1)
      .map(({ position }, faced) => figure(position, (_, player) => shareAt(player, `${faced + 1}`))),
  ]);
  return { title: 'Hands that go in: first in, and against one player', blocks: [table] };
}

function spotGrid({ hands }: PushFoldSpot): RangeGrid {
  return { classes: classGrid(gameOf(), (name, index) => ({ name, fill: hands[index].frequency })) };
}

/** Each class's gain of going in over folding, in big blinds. */
export function gainMap({ bigBlind }: PushFoldResult, { spot, hands }: PushFoldSpot): HeatMap {
  const ranks = [...RANK_LETTERS].reverse();
  const rows = classGrid(gameOf(), (name, index) => {
    const { gain, frequency } = hands[index];
    if (gain === null) return { name, level: 0.5 };
    const size = Math.abs(gain / bigBlind);
    const value = `${gain < 0 ? '-' : '+'}${size.toFixed(size < 9.995 ? 2 : size < 99.95 ? 1 : 0)}`;
    // A root, as the hands that matter are those near 0.
    const level = 0.5 + (Math.sign(gain) * Math.sqrt(Math.min(1, size / FULL_GAIN))) / 2;
    return { name, level, value, title: `${name}: ${value} big blinds, in ${percent(frequency, 0)} of the time` };
  });
  return { description: `The gain of each hand, ${spot}`, rows, ends: ['fold', 'go in'], across: ranks, down: ranks };
}

export function spotTitle(spot: PushFoldSpot): string {
  return `${spot.spot} ${actionAt(spot)} ${chance(spot.share, 1)}${spot.locked ? ' (locked)' : ''}`;
}

function spotSection(spot: PushFoldSpot): Section {
  return {
    title: spotTitle(spot),
    blocks: [spotGrid(spot), { line: spot.text || 'No hand goes in.' }],
  };
}

function gainSection(result: PushFoldResult, spot: PushFoldSpot): Section {
  const errors = spot.hands.flatMap(({ stdError }) => stdError || []).sort((a, b) => a - b);
  const usual = errors.length > 0 && {
    note: `A usual standard error is ${boundText(errors[errors.length >> 1] / result.bigBlind)}.`,
  };
  return { title: 'The gain of going in over folding, in big blinds', blocks: [gainMap(result, spot), usual] };
}

/** With many spots, a summary stands in for all but those of the first player to go in. */
export function pushView(result: PushFoldResult, only?: PushFoldSpot): Section[] {
  const { spots } = result;
  if (only) return [spotSection(only), gainSection(result, only), playersSection(result)];
  if (spots.length <= MOST_GRIDS) return [...spots.map(spotSection), playersSection(result)];
  const shown = spots.filter(({ facing }) => facing.length === 0);
  const example = spots.findLast(({ facing }) => facing.length <= 1) ?? spots[0];
  const more = `There are ${spots.length} spots: --spot "${example.spot}" shows one, and --report draws all.`;
  return [...shown.map(spotSection), sharesSection(result), playersSection(result), { blocks: [{ note: more }] }];
}

export function pushCsv(spots: readonly PushFoldSpot[]): string {
  const rows = spots.flatMap(({ spot, hands }) => hands.map((hand) => ({ spot, ...hand })));
  return toCsv(rows, ['spot', 'hand', 'frequency', 'gain', 'stdError']);
}

/** What was asked beside the stacks, as the result does not hold it. */
function termsOf({ blinds, ante, bbAnte, payouts, others }: PushFoldOptions): string {
  const listed = (name: string, amounts: number | readonly number[] | undefined, gap = ', '): string[] => {
    const texts = [amounts ?? []].flat().map(amountText);
    return texts.length > 0 ? [`${name} ${shortened(texts.join(gap), LONGEST_LIST)}`] : [];
  };
  return [
    ...(blinds === undefined ? ['Stacks in big blinds'] : listed('Blinds', blinds, '/')),
    ...listed('ante', ante),
    ...listed("big blind's ante", bbAnte),
    ...listed('prizes', payouts),
    ...listed('at other tables', others),
  ].join(' · ');
}

export function pushPage(result: PushFoldResult, options: PushFoldOptions): string {
  const { players, spots } = result;
  return renderPage({
    title: `Push or fold, ${players.length} players`,
    subtitle: termsOf(options),
    body: [
      toHtml(players.length > 2 ? [playersSection(result), sharesSection(result)] : [playersSection(result)]),
      columns(spots.map((spot) => toHtml([spotSection(spot)]))),
    ],
  });
}
