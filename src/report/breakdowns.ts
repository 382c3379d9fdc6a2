// The views of a breakdown. Each of its lists has one entry in VIEWS, for the terminal, CSV and the report alike.
import { BOARD_SIZE, RANK_LETTERS, SUIT_LETTERS } from '../cards/card.js';
import type { Breakdown, EquityResult, Slice } from '../equity/result-types.js';
import { FLOP_SIZE, gameOf } from '../evaluator/games.js';
import { chance, counted, grouped, percent, SUM_ERROR } from '../support/text.js';
import { nameOf, shareText } from './equity.js';
import type { CsvFields } from './render/csv.js';
import {
  type Block,
  type CsvValue,
  cardsIn,
  classGrid,
  type Fields,
  figure,
  type HeatCell,
  type Section,
  type Text,
  tableOf,
  toned,
} from './render/view.js';

/** A run of the query that breaks down one player's equity. */
export type Study = EquityResult & { breakdown: Breakdown };

type ListName = 'hands' | 'combos' | 'cards' | 'categories' | 'draws' | 'made' | 'floppedDraws' | 'textures' | 'flops';
type Rows<Name extends ListName> = NonNullable<Breakdown[Name]>;
type Blocks = (Block | false)[];

interface ListView<Name extends ListName> {
  /** The property that names a row, which CSV says under `by` too, unless that is given. */
  readonly key: string;
  readonly by?: string;
  title(study: Study): string;
  readonly note?: string;
  draw(study: Study, rows: Rows<Name>): Blocks;
}

/** The change that gets the strongest colour or the longest bar is at least this, so that trifles stay small. */
const LEAST_FULL_CHANGE = 0.05;
const EXTREME_FLOPS = 8;
/** A longer list is cut to its two ends. */
const MOST_COMBOS = 40;
const COMBOS_AT_END = 15;
const WHOLE_LIST_HINT = 'CSV and JSON have them all.';

export function occurs({ probability }: { probability: number }): boolean {
  return probability > 0;
}

function overallEquity({ players, breakdown }: Study): number {
  return players[breakdown.player - 1].equity;
}

/** Sampled figures all take the same room, so that they line up. */
function withError({ method }: Study, text: string, stdError: number): Text {
  if (method === 'exact') return text;
  const error = `±${Math.max(0.01, stdError * 100)
    .toFixed(2)
    .slice(0, 4)}`;
  return [text, ' ', stdError > 0 ? toned('muted', error) : ' '.repeat(error.length)];
}

export function equityOf(study: Study, row: Slice): Text {
  return occurs(row) && withError(study, shareText(study, row.equity), row.stdError);
}

/** With a dash for what never comes up. */
function frequencyOf(study: Study, probability: number, stdError = 0): Text {
  return withError(study, probability === 0 ? '–' : shareText(study, probability), probability && stdError);
}

/** For a category, a draw, a made hand or a texture. */
function labelOf(kind: string): string {
  if (kind === 'open-ended') return 'Open-ended draw';
  return kind[0].toUpperCase() + (/-(high|tone)$/.test(kind) ? kind : kind.replaceAll('-', ' ')).slice(1);
}

/** With a larger standard error on each row, the order of a sample's rows is mostly luck. */
export const ROUGH_ERROR = 0.05;

/** Stands in for the two ends of a list, where luck would have picked them. */
function tooRoughNote(rows: readonly Slice[], things: string): Block | false {
  const error = rows.reduce((sum, { probability, stdError }) => sum + probability * stdError, 0);
  const cause = `The sample is too small to tell the best and the worst of ${grouped(rows.length)} ${things}`;
  return (
    error > ROUGH_ERROR && {
      note: `${cause}: each is off by about ${percent(error, 0)}. Sample more. ${WHOLE_LIST_HINT}`,
    }
  );
}

function errorNote(slices: readonly Slice[]): Block | false {
  const largest = slices.filter(occurs).reduce((most, { stdError }) => Math.max(most, stdError), 0);
  return largest > 0 && { note: `Sampled: the largest standard error is ${chance(largest)}.` };
}

function ranksOf({ game }: Study): string[] {
  return [...RANK_LETTERS.slice(gameOf({ game }).lowestRank)].reverse();
}

/** Its value is in percentage points, and 0 or 100 only when it is so. */
function heatCell(study: Study, name: string, slice: Slice | undefined, levelOf: (equity: number) => number): HeatCell {
  if (!slice) return { name, level: 0.5 };
  if (!occurs(slice)) return { name, level: 0.5, value: '?', title: `${name} never came up in the sample` };
  const { equity, stdError, probability } = slice;
  const isCertain = equity <= SUM_ERROR || equity >= 1 - SUM_ERROR;
  const points = Math.min(99.9, Math.max(0.1, equity * 100)).toFixed(1);
  const value = isCertain ? `${study.method === 'exact' ? '' : '~'}${Math.round(equity) * 100}` : points;
  const error = stdError > 0 ? ` ± ${chance(stdError)}` : '';
  const title = `${name}: equity ${shareText(study, equity)}${error}, in ${shareText(study, probability)} of deals`;
  return { name, level: levelOf(equity), value, title };
}

function drawHands(study: Study, hands: Rows<'hands'>): Blocks {
  const { players, decision, breakdown } = study;
  const price = decision?.player === breakdown.player && decision.equityNeeded;
  const middle = price && price < 1 ? price : 1 / players.length;
  const levelOf = (equity: number): number => 0.5 + (equity - middle) / (2 * (equity < middle ? middle : 1 - middle));
  const slices = new Map(hands.map((slice) => [slice.hand, slice]));
  const rows = classGrid(gameOf({ game: study.game }), (name) => heatCell(study, name, slices.get(name), levelOf));
  const description = `Equity of each hand of player ${breakdown.player}`;
  const ranks = ranksOf(study);
  const note = `Suited hands are above the diagonal. ${middle === price ? 'The price' : 'An even share'} is ${chance(middle)}.`;
  return [{ description, rows, ends: ['0%', '100%'], across: ranks, down: ranks }, { note }, errorNote(hands)];
}

function drawCombos(study: Study, all: Rows<'combos'>): Blocks {
  const combos = all.filter(occurs);
  const isCut = combos.length > MOST_COMBOS;
  const tooRough = isCut && tooRoughNote(all, 'combos');
  if (tooRough) return [tooRough];
  const { columns, rows } = tableOf(
    isCut ? [...combos.slice(0, COMBOS_AT_END), ...combos.slice(-COMBOS_AT_END)] : combos,
    [
      { title: 'Combo', cell: ({ combo }) => cardsIn(combo) },
      figure('Dealt', ({ probability }) => shareText(study, probability)),
      figure('Equity', (row) => equityOf(study, row)),
      { cell: ({ equity }) => ({ bar: equity }) },
    ],
  );
  const unseen = all.length > combos.length && {
    note: `${grouped(all.length - combos.length)} more never came up in the sample.`,
  };
  if (!isCut) return [{ columns, rows }, unseen];
  const cut = `The ${COMBOS_AT_END} strongest and weakest of ${grouped(combos.length)} combos. ${WHOLE_LIST_HINT}`;
  return [{ columns, rows: rows.toSpliced(COMBOS_AT_END, 0, ['…']) }, { note: cut }, unseen];
}

function drawOuts({ breakdown: { outs, ahead } }: Study): Blocks {
  if (!outs) return [];
  if (outs.length > 0) return [{ line: [toned('strong', counted(outs.length, 'out')), ': ', { cards: outs }] }];
  if (ahead) return [{ line: ['This hand is ', toned('strong', 'ahead'), ' or level now, so it needs no card.'] }];
  return [{ line: [toned('strong', 'No outs'), ': no card takes this hand from behind to best.'] }];
}

/** Against a range a card is an out against some of its hands, so the cards are listed by how often. */
function drawFromBehind({ breakdown: { fromBehind, outs: knownOuts } }: Study): Blocks {
  if (!fromBehind) return [];
  const { probability, outs, next, byRiver, cards } = fromBehind;
  const hits =
    byRiver === undefined
      ? `${chance(next)} on the river`
      : `${chance(next)} on the turn, and ${chance(byRiver)} by the river`;
  const hitLine = outs > 0 && { line: `The chance that an out comes is ${hits}.` };
  if (knownOuts) return [hitLine];
  const shareOf = ({ share }: { share: number }): string =>
    share > 1 - SUM_ERROR ? 'Always' : `Against ${chance(share, 0)} of those hands`;
  const ranked = cards.toSorted((a, b) => b.share - a.share);
  const lines = [...new Set(ranked.map(shareOf))].map((title): Block => {
    return { line: [`${title}: `, { cards: ranked.filter((row) => shareOf(row) === title).map(({ card }) => card) }] };
  });
  const count = toned('strong', `${Number(outs.toFixed(1))} outs`);
  return [
    { line: [`Behind in ${chance(probability)} of deals now, and then with `, count, ' on average.'] },
    ...lines,
    hitLine,
  ];
}

/** The middle of the scale is the equity before the card, and one end the largest change. */
function drawCards(study: Study, cards: Rows<'cards'>): Blocks {
  const { player, outs } = study.breakdown;
  const before = overallEquity(study);
  const largest = Math.max(LEAST_FULL_CHANGE, ...cards.filter(occurs).map(({ equity }) => Math.abs(equity - before)));
  const cellOf = (name: string): HeatCell => ({
    ...heatCell(
      study,
      name,
      cards.find(({ card }) => card === name),
      (equity) => 0.5 + (equity - before) / (2 * largest),
    ),
    outlined: outs?.includes(name),
  });
  const [across, down] = [ranksOf(study), [...SUIT_LETTERS].reverse()];
  const rows = down.map((suit) => across.map((rank) => cellOf(rank + suit)));
  return [
    { description: `Equity of player ${player} after each card`, rows, ends: ['worse', 'better'], across, down },
    { note: `Before the card: ${shareText(study, before)}.` },
    errorNote(cards),
    ...drawOuts(study),
    ...drawFromBehind(study),
  ];
}

function drawCategories(study: Study, categories: Rows<'categories'>): Blocks {
  const held = categories.filter((row) => row.now > 0 || occurs(row)).reverse();
  return [
    tableOf(held, [
      { title: 'Hand', cell: ({ category }) => labelOf(category) },
      study.board.length < BOARD_SIZE && figure('Now', (row) => frequencyOf(study, row.now, row.nowStdError)),
      held[0].turn !== undefined && figure('On the turn', ({ turn = 0 }) => (turn > 0 ? chance(turn) : '–')),
      figure('On the river', (row) => frequencyOf(study, row.probability, row.probabilityStdError)),
      figure('Equity with it', (row) => equityOf(study, row)),
    ]),
  ];
}

function drawDraws(study: Study, draws: Rows<'draws'>): Blocks {
  if (!draws.some(occurs)) return [{ line: 'None.' }];
  return [
    tableOf(draws.filter(occurs), [
      { title: 'Draw', cell: ({ draw }) => labelOf(draw) },
      figure('Now', (row) => frequencyOf(study, row.probability, row.probabilityStdError)),
    ]),
  ];
}

function drawMade(study: Study, made: Rows<'made'>): Blocks {
  const { players, board, breakdown } = study;
  const held = made.filter(occurs).reverse();
  const likeliest = Math.max(...held.map(({ probability }) => probability));
  const orBetter = (at: number): number => held.slice(0, at + 1).reduce((sum, { probability }) => sum + probability, 0);
  // Over all flops the combos are an average.
  const combosText = (combos: number): string =>
    board.length > 0 ? grouped(combos) : combos < 0.05 ? '<0.1' : grouped(combos, 1);
  return [
    tableOf(held, [
      { title: 'Made hand', cell: (row) => labelOf(row.made) },
      players[breakdown.player - 1].liveCombos > 1 && figure('Combos', ({ combos }) => combosText(combos)),
      figure('Equity', (row) => equityOf(study, row)),
      figure('Or better', (_, at) => shareText(study, orBetter(at))),
      figure('Chance', (row) => frequencyOf(study, row.probability, row.probabilityStdError)),
      { cell: ({ probability }) => ({ bar: probability / likeliest, series: breakdown.player - 1 }) },
    ]),
  ];
}

function drawFloppedDraws({ breakdown: { player } }: Study, draws: Rows<'floppedDraws'>): Blocks {
  const held = draws.filter(occurs).sort((a, b) => b.probability - a.probability);
  return [
    tableOf(held, [
      { title: 'Draw', cell: ({ draw }) => (draw === 'draw' ? 'Flush or straight draw' : labelOf(draw)) },
      figure('Chance', ({ probability }) => chance(probability)),
      { cell: ({ probability }) => ({ bar: probability / held[0].probability, series: player - 1 }) },
    ]),
    { note: 'Of the flops that the known cards leave. A hand can flop several draws.' },
  ];
}

function drawTextures(study: Study, all: Rows<'textures'>): Blocks {
  const textures = all.filter(occurs);
  const changeOf = ({ equity }: Slice): number => equity - overallEquity(study);
  const largest = Math.max(LEAST_FULL_CHANGE, ...textures.map((row) => Math.abs(changeOf(row))));
  const changeText = (change: number): Text => {
    const points = (Math.abs(change) * 100).toFixed(1);
    return points === '0.0' ? points : toned(change < 0 ? 'bad' : 'good', `${change < 0 ? '-' : '+'}${points}`);
  };
  const { columns, rows } = tableOf(textures, [
    { title: 'Texture', cell: ({ texture }) => labelOf(texture) },
    figure('Chance', (row) => frequencyOf(study, row.probability, row.probabilityStdError)),
    figure('Equity', (row) => equityOf(study, row)),
    figure('Change', (row) => changeText(changeOf(row))),
    { cell: (row) => ({ bar: changeOf(row) / largest, isSigned: true }) },
  ]);
  const startsFamily = (at: number): boolean => at > 0 && textures[at].family !== textures[at - 1].family;
  return [{ columns, rows: rows.flatMap((row, at) => (startsFamily(at) ? [[], row] : [row])) }];
}

function drawFlops(study: Study, flops: Rows<'flops'>): Blocks {
  const tooRough = tooRoughNote(flops, 'flops');
  if (tooRough) return [tooRough];
  const ranked = flops.filter(occurs).sort((a, b) => b.equity - a.equity);
  const fieldsOf = (title: string, rows: Rows<'flops'>): Fields<unknown> => [
    { title, cell: (_, at) => cardsIn(rows[at].flop, ' ') },
    figure('Equity', (_, at) => equityOf(study, rows[at])),
  ];
  const best = ranked.slice(0, Math.min(EXTREME_FLOPS, Math.ceil(ranked.length / 2)));
  return [
    tableOf(best, [...fieldsOf('Best', ranked), { cell: () => '' }, ...fieldsOf('Worst', ranked.toReversed())]),
    { note: `Of ${grouped(ranked.length)} different flops. ${WHOLE_LIST_HINT}` },
  ];
}

const VIEWS: { [Name in ListName]: ListView<Name> } = {
  hands: {
    key: 'hand',
    title: () => 'equity by hand, in %',
    note: 'Blue is more than an even share of the pot, or than the price of a call, and red is less.',
    draw: drawHands,
  },
  combos: { key: 'combo', title: () => 'equity by combo', draw: drawCombos },
  cards: {
    key: 'card',
    title: ({ board }) => `equity after each ${board.length === FLOP_SIZE ? 'turn' : 'river'} card, in %`,
    note: 'The colour shows the change.',
    draw: drawCards,
  },
  categories: {
    key: 'category',
    title: () => 'hands made',
    note: 'How often each hand is held, and the equity in the deals that end with it.',
    draw: drawCategories,
  },
  draws: { key: 'draw', title: () => 'draws', draw: drawDraws },
  made: {
    key: 'made',
    title: ({ board }) => `equity by made hand, ${board.length > 0 ? 'on this board' : 'over all flops'}`,
    note: "What the player's own cards make, how often, and the equity with it.",
    draw: drawMade,
  },
  floppedDraws: { key: 'draw', by: 'flopped-draw', title: () => 'draws flopped', draw: drawFloppedDraws },
  textures: {
    key: 'texture',
    title: () => 'equity by texture of the flop',
    note: 'A bar shows how far the equity on such a flop is above or below that before it.',
    draw: drawTextures,
  },
  flops: {
    key: 'flop',
    title: () => 'the best and the worst flops',
    note: 'Each stands for the flops that differ from it only in suits that do not matter.',
    draw: drawFlops,
  },
};

export const LIST_NAMES = Object.keys(VIEWS) as ListName[];

/** Undefined if the study has no such list. The title starts in lower case. */
export function listSection<Name extends ListName>(
  study: Study,
  name: Name,
): (Section & { title: string }) | undefined {
  const { title, note, draw } = VIEWS[name];
  const rows = study.breakdown[name];
  return rows && { title: title(study), note, blocks: draw(study, rows) };
}

export function breakdownView(study: Study): Section[] {
  const sections = LIST_NAMES.flatMap((name) => listSection(study, name) ?? []);
  return sections.map((section) => ({
    ...section,
    title: `${nameOf(study, study.breakdown.player)}: ${section.title}`,
  }));
}

type CsvRow = Record<string, CsvValue>;

const CSV_KEYS =
  'player by name probability equity stdError probabilityStdError combos out now nowStdError callValue method complete';

export function breakdownFields(hasFlops: boolean): CsvFields<CsvRow> {
  return [...CSV_KEYS.split(' '), hasFlops && 'family', 'turn'];
}

/** One table for whatever was asked for. `by` says which breakdown a row belongs to. */
export function breakdownRows({ breakdown, potOdds, decision, method, complete }: Study): CsvRow[] {
  const rows = LIST_NAMES.flatMap((list) => {
    const { key, by = key } = VIEWS[list];
    const outOf = (card: CsvValue): boolean | undefined =>
      key === 'card' ? breakdown.outs?.includes(String(card)) : undefined;
    return ((breakdown[list] ?? []) as object[] as CsvRow[]).map(
      (row): CsvRow => ({ by, name: row[key], out: outOf(row.card), ...row }),
    );
  });
  if (decision) {
    const { action, equityNeeded, gain } = decision;
    rows.push({ by: potOdds ? 'pot-odds' : 'decision', name: action, equity: equityNeeded, callValue: gain });
  }
  return rows.map((row) => ({ player: breakdown.player, method, complete, ...row }));
}
