// A decision in words, and the view of chips, prizes and two boards, for the terminal, CSV, the report and the page alike.

import { parseCards } from '../cards/parse.js';
import type { BestHands, Decision, EquityResult, PlayerEquity, SomeHands } from '../equity/result-types.js';
import { gameOf } from '../evaluator/games.js';
import { DOUBT_ERRORS, MOST_DECIDED_COMBOS } from '../money/amounts.js';
import { loneHand } from '../ranges/notation/source.js';
import { parseRange } from '../ranges/range.js';
import { chance, counted, grouped, SUM_ERROR } from '../support/text.js';
import { type Asked, errorText, holdingOf, nameOf, shareText } from './equity.js';
import { rangeGrid } from './range.js';
import { amountText, bySign, decimalsFor, signed } from './render/numbers.js';
import {
  type Block,
  type CsvValue,
  type Fields,
  figure,
  type Section,
  shortened,
  type Text,
  tableOf,
  toned,
} from './render/view.js';

const LABEL_WIDTH = 14;
/** As the title of a column. */
const SHORT_LABEL_WIDTH = 8;
/** More players fit in 80 columns only by their numbers, with whole percents. */
const MOST_LABELLED_COLUMNS = 6;
/** More stacks that are out of the hand share one row. */
const MOST_OTHER_ROWS = 8;
/** A longer range is cut. Any of two-card hands by classes is shorter. */
const LONGEST_RANGE_TEXT = 1000;

function sum(values: readonly (number | undefined)[]): number {
  return values.reduce((total: number, value) => total + (value ?? 0), 0);
}

/** The size of what is played for, which sets the decimals of its amounts. */
function wholeOf({ players, pots, potOdds, decision }: EquityResult, unit: Decision['unit']): number {
  if (unit === 'prizes') return 10 * sum(players.map(({ prize }) => prize));
  return 100 * sum([...(pots ?? []).map(({ amount }) => amount), potOdds?.pot, decision?.pot]);
}

function errorAfter(stdError = 0, decimals: number): Text {
  return stdError > 0 && toned('muted', ` ±${grouped(Math.max(stdError, 10 ** -decimals), decimals)}`);
}

function shareWithError(result: EquityResult, share: number, stdError = 0): Text {
  return [shareText(result, share), stdError > 0 && toned('muted', ` ${errorText(stdError)}`)];
}

function worth(result: EquityResult, unit: Decision['unit'], { gain, stdError }: Decision | BestHands): Text {
  const decimals = decimalsFor(wholeOf(result, unit));
  return [bySign(signed(gain, decimals)), errorAfter(stdError, decimals)];
}

/** What is posted is the whole stack, or covers every opponent's. */
function hasNothingToCall({ players }: EquityResult, { player, posted = 0 }: Decision): boolean {
  const stacks = players.map(({ stack = Infinity }) => stack);
  return posted >= Math.min(stacks[player - 1], Math.max(...stacks.toSpliced(player - 1, 1)));
}

/** Some of the player's combos gain, and some do not. */
function isMixed(result: EquityResult, decision: Decision): boolean {
  const { player, best } = decision;
  if (!best || hasNothingToCall(result, decision)) return false;
  return best.combos > 0 && best.combos < result.players[player - 1].liveCombos;
}

function verdictOf(result: EquityResult, decision: Decision): string {
  const { action, unit, player, gain, stdError, best, posted = 0 } = decision;
  const [yes, no] = action === 'call' ? ['Call', 'Fold'] : ['The bet gains', 'The bet loses'];
  const { liveCombos, stack } = result.players[player - 1];
  if (hasNothingToCall(result, decision)) return stack === posted ? 'All in already' : 'Nothing to call';
  if (best && isMixed(result, decision))
    return `${yes} with ${grouped(best.combos)} of ${counted(liveCombos, 'combo')}`;
  if (best ? best.doubtful?.combos === liveCombos : Math.abs(gain) < DOUBT_ERRORS * stdError) {
    return 'Too close for this sample to tell';
  }
  if (Math.abs(gain) <= SUM_ERROR * wholeOf(result, unit)) return 'It makes no difference';
  const verdict = gain > 0 ? yes : no;
  return best ? `${verdict}${verdict === 'Fold' ? '' : ' with'} every hand` : verdict;
}

function actionText(result: EquityResult, decision: Decision): string {
  const [{ potOdds }, { pot, bet }] = [result, decision];
  if (pot && bet) return `Betting ${amountText(bet)} into ${amountText(pot)}`;
  if (potOdds) return `Calling ${amountText(potOdds.call)} into ${amountText(potOdds.pot)}`;
  return hasNothingToCall(result, decision) ? 'The hand' : 'Calling';
}

/** What to do, and what it is worth. */
export function decisionText(result: EquityResult, decision: Decision): Text {
  const { unit, player, equityNeeded, best } = decision;
  const whom = `${unit === 'chips' ? ' chips' : ' in prizes'} to ${nameOf(result, player)}`;
  const value =
    best && isMixed(result, decision)
      ? [
          ' with just those makes the range worth ',
          worth(result, unit, best),
          whom,
          ', and with every hand ',
          worth(result, unit, decision),
        ]
      : [' is worth ', worth(result, unit, decision), whom];
  const has = shareText(result, result.players[player - 1].equity);
  const needs =
    equityNeeded &&
    (best
      ? `. A hand needs ${chance(equityNeeded)} equity`
      : `, who needs ${chance(equityNeeded)} equity and has ${has}`);
  return [
    toned('strong', `${verdictOf(result, decision)}.`),
    ' ',
    actionText(result, decision),
    value,
    needs || '',
    '.',
  ];
}

function betText(result: EquityResult, decision: Decision): Text {
  const { folds = 0, foldsStdError, foldsNeeded = 0, calledEquity, calledEquityStdError } = decision;
  if (typeof calledEquity !== 'number') return result.method === 'exact' ? 'No hand calls.' : 'No sampled hand called.';
  return [
    ['It wins at once ', shareWithError(result, folds, foldsStdError), ' of the time, and has '],
    [shareWithError(result, calledEquity, calledEquityStdError ?? 0), ' equity when called. '],
    foldsNeeded > 0 ? `It breaks even at ${chance(foldsNeeded)} folds.` : 'It needs no folds to break even.',
  ];
}

type Stack = Pick<PlayerEquity, 'stack' | 'chips' | 'chipsStdError' | 'prize' | 'prizeStdError'>;

function labelOf(result: EquityResult, at: number, asked: Asked): Text {
  const { name } = result.players[at];
  return [{ swatch: at }, name ? shortened(name, LABEL_WIDTH) : holdingOf(result, at, asked, LABEL_WIDTH)];
}

function boardsSection(result: EquityResult, boards: readonly string[][], asked: Asked): Section {
  const table = tableOf(result.players, [
    { title: 'Player', cell: (_, at) => labelOf(result, at, asked) },
    ...boards.map((board, number) =>
      figure<PlayerEquity>(board.join(''), (player) =>
        shareWithError(result, player.boards?.[number] ?? 0, player.boardStdErrors?.[number]),
      ),
    ),
  ]);
  return { title: 'Equity on each board', blocks: [table, { note: 'Each board takes half of each pot.' }] };
}

function potsSection(result: EquityResult, pots: NonNullable<EquityResult['pots']>, asked: Asked): Section {
  const { players } = result;
  const isCrowded = players.length > MOST_LABELLED_COLUMNS;
  const table = tableOf(pots, [
    { title: 'Pot', cell: (_, at) => (at === 0 ? 'Main' : `Side ${at}`) },
    figure('Chips', ({ amount }) => amountText(amount)),
    ...players.map(({ name, input }, seat) => {
      const title = isCrowded ? `#${seat + 1}` : shortened(name || asked.labels?.[seat] || input, SHORT_LABEL_WIDTH);
      return figure(title, (pot: (typeof pots)[number]) => {
        const equity = pot.equities[pot.players.indexOf(seat + 1)];
        return equity === undefined ? toned('muted', '–') : shareText(result, equity, isCrowded ? 0 : 2);
      });
    }),
  ]);
  return { title: 'Equity in each pot', blocks: [table] };
}

function stacksSection(result: EquityResult, asked: Asked): Section {
  const { players, others = [] } = result;
  const [chipDecimals, prizeDecimals] = (['chips', 'prizes'] as const).map((unit) =>
    decimalsFor(wholeOf(result, unit)),
  );
  const hasPrizes = players[0].prize !== undefined;
  const together = { stack: sum(others.map(({ stack }) => stack)), prize: sum(others.map(({ prize }) => prize)) };
  const isCut = others.length > MOST_OTHER_ROWS;
  const outLabel = toned('muted', isCut ? `${grouped(others.length)} others` : 'not in the hand');
  const table = tableOf<Stack>(
    [...players, ...(isCut ? [together] : others)],
    [
      { title: 'Player', cell: (_, at) => (at < players.length ? labelOf(result, at, asked) : outLabel) },
      figure('Stack', ({ stack = 0 }) => amountText(stack)),
      figure('Expected', ({ chips }) => chips !== undefined && toned('strong', grouped(chips, chipDecimals))),
      result.method !== 'exact' && { cell: ({ chipsStdError }) => errorAfter(chipsStdError, chipDecimals), spare: 1 },
      figure('Change', ({ stack = 0, chips }) => chips !== undefined && bySign(signed(chips - stack, chipDecimals))),
      hasPrizes && figure('Prize', ({ prize = 0 }) => toned('strong', grouped(prize, prizeDecimals))),
      hasPrizes &&
        result.method !== 'exact' && { cell: ({ prizeStdError }) => errorAfter(prizeStdError, prizeDecimals) },
    ],
  );
  return { title: 'If the chips go in', blocks: [table] };
}

/** With spaces to wrap at, and without the removal of cards that the spot has dealt. In this spot it is the same range. */
function rangeText({ text }: SomeHands): Text {
  const spaced = text.replace(/,!..Xx/g, '').replaceAll(',', ', ');
  if (spaced.length <= LONGEST_RANGE_TEXT) return spaced;
  const start = spaced.slice(0, spaced.lastIndexOf(' ', LONGEST_RANGE_TEXT / 4));
  return [start, toned('muted', ' … (CSV and JSON have them all)')];
}

function bestBlocks(result: EquityResult, decision: Decision, best: BestHands): (Block | false | undefined)[] {
  const game = gameOf({ game: result.game });
  const shown = parseCards([...(result.boards?.flat() ?? result.board), ...result.dead].join(''));
  const blocked = [...shown, ...result.players.flatMap(({ input }) => loneHand(game, input) ?? [])];
  const isListed = isMixed(result, decision);
  const { doubtful } = best;
  const doubt = `The sample leaves ${counted(doubtful?.combos ?? 0, 'combo')} in doubt, which more trials would narrow: `;
  return [
    isListed && !game.playsExactlyTwo && rangeGrid(game, parseRange(best.text, { game: result.game }).hands, blocked),
    isListed && { line: rangeText(best) },
    doubtful && doubtful.combos > 0 && { note: [doubt, rangeText(doubtful)] },
  ];
}

function assumptionOf({ potOdds, players }: EquityResult, { action, unit }: Decision): string {
  if (action === 'bet') return 'The gain is over giving the pot up, not over checking. A call ends the betting.';
  if (potOdds) return 'The pot includes the bet, and no more chips go in after the call.';
  const folding = `The gain is over folding${players.length > 2 ? ', after which the others play for their stacks' : ''}.`;
  return unit === 'prizes' ? `${folding} Prizes are by ICM, which leaves out blinds and skill.` : folding;
}

function decisionSection(result: EquityResult, decision: Decision): Section {
  const { action, player, best } = decision;
  const isTooWide = result.players[player - 1].liveCombos > MOST_DECIDED_COMBOS;
  return {
    title: 'Decision',
    blocks: [
      { line: decisionText(result, decision) },
      action === 'bet' && { line: betText(result, decision) },
      ...(best ? bestBlocks(result, decision, best) : []),
      { note: assumptionOf(result, decision) },
      isTooWide && { note: `To see which hands gain, give a range of up to ${counted(MOST_DECIDED_COMBOS, 'combo')}.` },
    ],
  };
}

/** What follows the players' table. None for a query that is not about money. */
export function moneySections(result: EquityResult, asked: Asked = {}): Section[] {
  const { boards, pots, players, decision } = result;
  const hasSidePot = pots?.some((pot) => pot.players.length < players.length);
  return [
    boards && boardsSection(result, boards, asked),
    pots && hasSidePot && potsSection(result, pots, asked),
    pots && stacksSection(result, asked),
    decision && decisionSection(result, decision),
  ].flatMap((section) => section || []);
}

/** By the titles of their columns in CSV. */
export const DECISION_VALUES = {
  action: ({ action }) => action,
  gain: ({ gain }) => gain,
  gainStdError: ({ stdError }) => stdError,
  equityNeeded: ({ equityNeeded }) => equityNeeded,
  folds: ({ folds }) => folds,
  foldsNeeded: ({ foldsNeeded }) => foldsNeeded,
  calledEquity: ({ calledEquity }) => calledEquity,
  best: ({ best }) => best?.text,
  bestCombos: ({ best }) => best?.combos,
  bestGain: ({ best }) => best?.gain,
  doubtful: ({ best }) => best?.doubtful?.text,
} satisfies Record<string, (decision: Decision) => CsvValue>;

/** The columns of CSV that follow a player's equity. Those of the decision are filled in its player's row. */
export function moneyFields(result: EquityResult): Fields<PlayerEquity> {
  const { boards = [], pots = [], players, decision, potOdds } = result;
  return [
    ...boards.map((_, board) => ({ key: `board${board + 1}`, value: (row: PlayerEquity) => row.boards?.[board] })),
    ...pots.map(({ players, equities }, pot) => ({
      key: `pot${pot + 1}`,
      value: (_: unknown, at: number) => equities[players.indexOf(at + 1)],
    })),
    ...['stack', 'chips', 'chipsStdError', 'prize', 'prizeStdError'].map((key) => key in players[0] && { key }),
    ...Object.entries(DECISION_VALUES).map(([key, valueIn]) => {
      // Pot odds have a column for the equity needed already.
      const value = decision && !(potOdds && key === 'equityNeeded') ? valueIn(decision) : undefined;
      return (
        value !== undefined && { key, value: (_: unknown, at: number) => (decision?.player === at + 1 ? value : null) }
      );
    }),
  ];
}
