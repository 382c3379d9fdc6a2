// The view of an equity result: its players, and how it was worked out. The rest is in decision.ts and breakdowns.ts.
import { cardName } from '../cards/card.js';
import type { EquityResult, PlayerEquity } from '../equity/result-types.js';
import { evaluate } from '../evaluator/evaluate.js';
import { gameOf } from '../evaluator/games.js';
import { loneHand } from '../ranges/notation/source.js';
import { chance, counted, grouped, percent } from '../support/text.js';
import { type CsvFields, toCsv } from './render/csv.js';
import { type Fields, figure, type Section, shortened, type Table, type Text, tableOf, toned } from './render/view.js';

/** What a view needs to know of the question, and the result does not hold. */
export interface Asked {
  /** What to show in place of a player's range, such as the name of its file. */
  readonly labels?: readonly (string | undefined)[];
  readonly tripsBeatStraight?: boolean;
}

/** The room for a player's name and cards together. With the figures it fills 80 columns. */
const LABEL_WIDTH = 32;
const LONGEST_NAME = 14;
const ANY_HAND = /^(random|any)$/i;

/** `player` is counted from 1. */
export function nameOf({ players }: EquityResult, player: number): string {
  return players[player - 1].name || `Player ${player}`;
}

/** An equity or a probability. No sample shows that something is certain, so it never says 0.00% or 100.00%. */
export function shareText({ method }: EquityResult, fraction: number, digits = 2): string {
  const text = chance(fraction, digits);
  return method === 'exact' ? text : text.replace(/^(0|100)(\.0+)?%$/, '~$1%');
}

export function errorText(stdError: number): string {
  return `±${percent(stdError, stdError > 0 && stdError < 0.00001 ? 4 : 3)}`;
}

/** A player's cards, or the start of their range. `at` is counted from 0. */
export function holdingOf({ game, players }: EquityResult, at: number, { labels }: Asked, longest: number): Text {
  const text = shortened(labels?.[at] ?? players[at].input, longest);
  const cards = loneHand(gameOf({ game }), text)?.map(cardName);
  return cards ? { cards, gap: '' } : text;
}

/** On a river, what a known hand has made. */
export function handNameOf(
  { game, board, boards }: EquityResult,
  { input }: PlayerEquity,
  { tripsBeatStraight }: Asked,
): string {
  const cards = board.length === 5 && !boards && loneHand(gameOf({ game }), input);
  if (!cards) return '';
  const { description, low } = evaluate(cards, { game, tripsBeatStraight, board: board.join('') });
  return low ? `${description}; ${low.description}` : description;
}

/** Random opponents whose rows would read the same share one. */
function withRandomsOnce({ columns, rows }: Table, players: readonly PlayerEquity[], holdsAt: number): Table {
  const texts = rows.map((row, at) =>
    ANY_HAND.test(players[at].input)
      ? JSON.stringify(row, (key, value) => (['bar', 'series', 'swatch'].includes(key) ? 0 : value))
      : at,
  );
  const shown = rows.flatMap((row, at) => {
    const count = texts.filter((text) => text === texts[at]).length;
    return texts.indexOf(texts[at]) < at ? [] : [count > 1 ? row.with(holdsAt, [row[holdsAt], ` ×${count}`]) : row];
  });
  return { columns, rows: shown };
}

export function playersTable(result: EquityResult, asked: Asked, labelWidth = LABEL_WIDTH): Table {
  const { players } = result;
  const best = Math.max(...players.map(({ equity }) => equity));
  const names = players.map(({ name = '' }) => shortened(name, LONGEST_NAME));
  const nameWidth = Math.max(...names.map((name) => name.length && name.length + 2));
  const hands = players.map((player) => handNameOf(result, player, asked));
  const hasNames = nameWidth > 0;
  const table = tableOf(players, [
    hasNames && { title: 'Player', cell: (_, at) => [{ swatch: at }, names[at]] },
    {
      title: hasNames ? 'Holds' : 'Player',
      wrap: true,
      cell: (_, at) => [!hasNames && { swatch: at }, holdingOf(result, at, asked, labelWidth - nameWidth)],
    },
    players.some(({ combos }) => combos > 1) && figure('Combos', ({ liveCombos }) => grouped(liveCombos)),
    figure('Equity', ({ equity }) => toned(equity === best && 'good', toned('strong', shareText(result, equity)))),
    result.method !== 'exact' && { cell: ({ stdError }) => toned('muted', errorText(stdError)) },
    figure(result.boards ? 'Scoop' : 'Win', ({ win }) => shareText(result, win)),
    figure(result.boards ? 'Split' : 'Tie', ({ tie }) => shareText(result, tie)),
    hands.some(Boolean)
      ? { title: 'Hand', wrap: true, cell: (_, at) => hands[at] }
      : {
          isDecoration: true,
          cell: ({ equity }, at) => ({ bar: equity, series: at, tone: equity === best ? 'good' : 'muted' }),
        },
  ]);
  return withRandomsOnce(table, players, hasNames ? 1 : 0);
}

export function methodText({ method, trials, seed, complete }: EquityResult): string {
  if (method === 'exact') return 'Exact';
  return `Monte Carlo${complete ? '' : ', interrupted'}: ${counted(trials ?? 0, 'trial')}, seed ${seed}, ± one standard error`;
}

export function equityView(result: EquityResult, asked: Asked = {}): Section[] {
  const { board, boards, dead } = result;
  const cards = Object.entries({
    ...(boards ? { 'First board': board, 'Second board': boards[1] } : { Board: board }),
    Dead: dead,
  }).filter(([, cards]) => cards.length > 0);
  const line = cards.map(([label, cards], at): Text => [at > 0 && '   ', `${label} `, { cards }]);
  return [
    ...(cards.length > 0 ? [{ blocks: [{ line }] }] : []),
    { blocks: [playersTable(result, asked), { note: methodText(result) }] },
  ];
}

export function equityCsv(result: EquityResult, more: Fields<PlayerEquity> = []): string {
  const { players, potOdds } = result;
  const ofOdds = (key: 'equityNeeded' | 'callValue') => (_: unknown, at: number) =>
    potOdds?.player === at + 1 ? potOdds[key] : null;
  const fields: CsvFields<PlayerEquity> = [
    { key: 'player', value: (_, at) => at + 1 },
    ...(['input', 'combos', 'equity', 'win', 'tie', 'stdError'] as const),
    ...(['method', 'complete', 'trials', 'seed'] as const).map((key) => ({ key, value: () => result[key] })),
    ...(['equityNeeded', 'callValue'] as const).map((key) => potOdds && { key, value: ofOdds(key) }),
    players.some(({ name }) => name !== undefined) && 'name',
  ];
  return toCsv(players, [...fields, ...more]);
}
