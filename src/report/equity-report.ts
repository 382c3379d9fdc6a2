// The page that `runout equity --report` writes: each view with its players side by side, and their ranges as curves.

import { equity } from '../equity/equity.js';
import type { EquityOptions } from '../equity/query/options.js';
import type { EquityResult, Slice } from '../equity/result-types.js';
import { gameOf } from '../evaluator/games.js';
import { percent } from '../support/text.js';
import { equityOf, LIST_NAMES, listSection, occurs, ROUGH_ERROR, type Study } from './breakdowns.js';
import { moneySections } from './decision.js';
import { type Asked, holdingOf, methodText, nameOf, playersTable } from './equity.js';
import { lineChart, type Point } from './render/chart.js';
import {
  blockToHtml,
  type Content,
  cardFaces,
  columns,
  dataTable,
  html,
  renderPage,
  section,
  swatch,
  textToHtml,
  toHtml,
} from './render/html.js';
import { cardsIn, shortened } from './render/view.js';
import { prepareReportFile } from './report-file.js';
import { studiesOf } from './study-runs.js';

const LONGEST_INPUT = 300;
const LONGEST_LABEL = 32;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const QUARTER_TITLES = ['Weakest', 'A quarter up', 'Median', 'Three quarters up', 'Strongest'];

/** How a range hits the board comes first. */
const PANELS = [...new Set(['made', 'floppedDraws', ...LIST_NAMES] as const)];

const CSS = html`
  .board { white-space: nowrap; }
  h3 { min-height: 1.75em; margin-bottom: 4px; }
  .holding { font-weight: 400; }
`;

interface Curve {
  study: Study;
  name: string;
  /** The weakest first, each with the share of the range that ends with it. */
  steps: (Slice & { combo: string; end: number })[];
  isRough: boolean;
}

function labelOf(study: Study): string {
  return shortened(nameOf(study, study.breakdown.player), LONGEST_LABEL);
}

function curveOf(study: Study): Curve {
  let end = 0;
  const steps = (study.breakdown.combos ?? [])
    .filter(occurs)
    .reverse()
    .map((row) => {
      end += row.probability;
      return { ...row, end };
    });
  const meanError = steps.reduce((sum, { probability, stdError }) => sum + probability * stdError, 0);
  return { study, name: labelOf(study), steps, isRough: meanError > ROUGH_ERROR };
}

/** A step for each combo, as wide as the combo is likely. */
function chartOf(curves: readonly Curve[]): Content {
  const series = curves.map(({ study, name, steps }) => ({
    name,
    colour: study.breakdown.player - 1,
    points: steps.flatMap(({ probability, equity, end }): Point[] => [
      [end - probability, equity],
      [end, equity],
    ]),
  }));
  const axis = { range: [0, 1], ticks: QUARTERS, format: (value: number): string => percent(value, 0) } as const;
  const description = "The equity of each player's combos, from the weakest to the strongest";
  return lineChart({ description, series, x: { ...axis, label: 'Share of the range, weakest first' }, y: axis });
}

/** The hands that stand at the chart's marks. */
function quartersOf(ranges: readonly Curve[]): Content {
  const rows = ranges.map(({ study, name, steps }) => [
    [swatch(study.breakdown.player - 1), name],
    ...QUARTERS.map((share) => {
      const step = steps.find(({ end }) => end > share && share < 1) ?? steps[steps.length - 1];
      return [textToHtml(cardsIn(step.combo)), html`<br>`, textToHtml(equityOf(study, step))];
    }),
  ]);
  return dataTable(
    ['Range', ...QUARTER_TITLES].map((title) => ({ title })),
    rows,
  );
}

/** A curve that luck would bend is not drawn. */
function distributionSection(studies: readonly Study[]): Content {
  const all = studies.map(curveOf).filter(({ steps }) => steps.length > 0);
  if (all.every(({ steps }) => steps.length === 1)) return false;
  const curves = all.filter(({ isRough }) => !isRough);
  const ranges = curves.filter(({ steps }) => steps.length > 1);
  const missing = all
    .filter(({ isRough }) => isRough)
    .map(({ name }) =>
      blockToHtml({ note: `${name} has too few samples of each combo for a curve; give more --trials.` }),
    );
  const note = "Each range's hands in order of equity. The line that ends higher has more of the best hands.";
  return section('Equity distribution', note, [ranges.length > 0 && [chartOf(curves), quartersOf(ranges)], missing]);
}

function listPanel(studies: readonly Study[], name: (typeof LIST_NAMES)[number], asked: Asked): Content {
  const parts = studies.flatMap((study) => {
    const view = listSection(study, name);
    return view ? [{ study, ...view }] : [];
  });
  if (parts.length === 0) return false;
  const bodies = parts.map(({ study, blocks }) => {
    const at = study.breakdown.player - 1;
    const holding = textToHtml(holdingOf(study, at, asked, LONGEST_LABEL));
    return [
      html`<h3>${swatch(at)}${labelOf(study)} <span class="muted holding">${holding}</span></h3>`,
      blocks.map(blockToHtml),
    ];
  });
  const [{ title, note }] = parts;
  return section(title[0].toUpperCase() + title.slice(1), textToHtml(note), columns(bodies));
}

/** `studies` are in the order of their players. One can be sampled where another is exact. */
function equityPage(result: EquityResult, studies: readonly Study[], asked: Asked): string {
  const { game, players, board, dead, method } = result;
  const isPartlySampled = method === 'exact' && studies.some((study) => study.method !== 'exact');
  const labels = players.map(({ name, input }, at) => shortened(name || asked.labels?.[at] || input, LONGEST_LABEL));
  const faces = (result.boards ?? [board]).map(
    (cards, at) => html`${at > 0 && ' and '}<span class="board">${cardFaces(cards)}</span>`,
  );
  return renderPage({
    title: `Equity: ${labels.join(' vs ')}`,
    heading: board.length > 0 ? ['Equity on ', faces] : 'Equity before the flop',
    subtitle: [
      `${gameOf({ game }).label} · ${methodText(result)}`,
      isPartlySampled && ', with some breakdowns sampled',
      dead.length > 0 && [' · dead cards ', cardFaces(dead)],
    ],
    css: CSS,
    body: [
      toHtml([
        { title: 'Players', blocks: [playersTable(result, asked, LONGEST_INPUT)] },
        ...moneySections(result, asked),
      ]),
      PANELS.map((name) => (name === 'combos' ? distributionSection(studies) : listPanel(studies, name, asked))),
    ],
  });
}

/** Writes the page, and returns the result of `options` as they are. An interrupted run writes nothing. */
export async function writeEquityReport(
  path: string,
  options: EquityOptions,
  inputFiles: string[],
  asked: Asked = {},
): Promise<EquityResult> {
  const file = prepareReportFile(path, inputFiles);
  const result = await equity(options);
  const studies = result.complete ? await studiesOf(options, result) : undefined;
  if (!studies) return { ...result, warnings: [...result.warnings, `interrupted, so "${path}" was not written`] };
  file.write(equityPage(result, studies, asked));
  return result;
}
