// From the tally of a question about money to the chips, the prizes and the decision.

import { cardName } from '../cards/card.js';
import { cardsIn } from '../cards/card-set.js';
import { isKnown } from '../engines/core/job.js';
import { countersOf, ratio } from '../engines/core/tally.js';
import { CELL_SIZE } from '../engines/core/tally.layout.js';
import { figuresOf, firstFigureOf, prizesAfter, type Stakes, unitOf } from '../engines/outcomes/ledger.js';
import { standardError } from '../engines/sampler/errors.js';
import { stacksAfter, totalOf } from '../money/all-in.js';
import { DOUBT_ERRORS } from '../money/amounts.js';
import { weightsIn } from '../ranges/hands.js';
import { readRange } from '../ranges/read.js';
import { shortestText } from '../ranges/write.js';
import type { Strengths } from '../rules/pots.js';
import { SUM_ERROR } from '../support/text.js';
import type { Question } from './money-question.js';
import type { BestHands, Decision, EquityResult, PlayerEquity, PotOdds, SomeHands } from './result-types.js';
import { type Outcome, resultOf } from './work.js';

export { readQuestion } from './money-question.js';

interface Estimate {
  value: number;
  stdError: number;
}

/** The figures of a finished job, whichever engine counted them. Players are numbered from 0. */
interface Figures {
  /** From the pots. */
  won(player: number): Estimate;
  equityIn(pot: number, player: number): Estimate;
  gain: Estimate;
  /** The gain with those of the player's combos that share a cell. */
  gainWith(cell: number): Estimate;
}

/** Made-up hands with which `winner` is best on every board, and the others tie. */
function scoopBy(winner: number): Strengths[] {
  return [{ high: (player) => (player === winner ? 2 : 1) }];
}

/** Everybody's chips, or prizes, after a scoop by each player in turn. */
function afterScoops({ deepestFirst, called, tournament }: Stakes, inPrizes: boolean): number[][] {
  return deepestFirst.map((_, winner) =>
    inPrizes && tournament ? prizesAfter(tournament, called, scoopBy(winner)) : stacksAfter(called, scoopBy(winner)),
  );
}

function spreadOf(scoops: readonly number[][], player: number): number {
  const values = scoops.map((after) => after[player]);
  return Math.max(...values) - Math.min(...values);
}

/** The figures where there is one pot that everybody contests, and so chips are in proportion to equity. */
function figuresOfEquities(
  { called, chipsIfFolded, player }: Stakes,
  { players }: EquityResult,
  outcome: Outcome,
): Figures {
  const pot = totalOf(called);
  const gainOf = (equity: number, stdError: number): Estimate => ({
    value: equity * pot - (chipsIfFolded - called.behind[player]),
    stdError: stdError * pot,
  });
  return {
    won: (seat) => ({ value: players[seat].equity * pot, stdError: players[seat].stdError * pot }),
    equityIn: (_, seat) => ({ value: players[seat].equity, stdError: players[seat].stdError }),
    gain: gainOf(players[player].equity, players[player].stdError),
    gainWith(cell) {
      const share = countersOf(players.length) + CELL_SIZE * cell + 1;
      return gainOf(ratio(outcome.tally, share), standardError(outcome.tally, share));
    },
  };
}

/** A cell of the ledger, in its `unit`. One deal can differ from another by about `spread`. */
function figureAt({ job, tally }: Outcome, cell: number, unit = 1, spread = unit): Estimate {
  const counter = firstFigureOf(job) + CELL_SIZE * cell + 1;
  return { value: ratio(tally, counter) * unit, stdError: standardError(tally, counter, spread / unit) * unit };
}

function figuresOfLedger(stakes: Stakes, scoops: readonly number[][], outcome: Outcome): Figures {
  const at = figuresOf(stakes);
  const chips = afterScoops(stakes, false);
  const gainAt = (cell: number): Estimate => figureAt(outcome, cell, unitOf(stakes), spreadOf(scoops, stakes.player));
  return {
    won: (player) => figureAt(outcome, at.chips + player, totalOf(stakes.called), spreadOf(chips, player)),
    equityIn: (pot, player) => figureAt(outcome, at.pots + pot * stakes.deepestFirst.length + player),
    gain: gainAt(at.gain),
    gainWith: (cell) => gainAt(at.hands + cell),
  };
}

/** The hands as a range, with the weights that the player gave them. */
function someHands({ request: { options, query }, stakes }: Question): (hands: readonly number[]) => SomeHands {
  const { game, board, dead, holeCards, players } = query;
  const blocked = [...board, ...dead, ...players.filter(isKnown).flatMap(({ hands }) => cardsIn(hands[0]))];
  const range = readRange(game, options.players[stakes.player] ?? 'random').handsAt(board, holeCards);
  const weightOf = range === 'random' ? () => 1 : weightsIn(range);
  return (chosen) => {
    const hands = { hands: Float64Array.from(chosen), weights: Float64Array.from(chosen, weightOf) };
    if (chosen.length === 0) return { text: '', combos: 0 };
    return { text: shortestText(game, hands, blocked), combos: chosen.length };
  };
}

function bestHands(question: Question, figures: Figures, { job, tally }: Outcome): BestHands {
  const { cellOfHand = [], handCells = 0 } = job.subject ?? {};
  const least = SUM_ERROR * unitOf(question.stakes);
  const cells = Array.from({ length: handCells }, (_, cell) => {
    const { value, stdError } = figures.gainWith(cell);
    const probability = ratio(tally, countersOf(job.players.length) + CELL_SIZE * cell);
    const isInDoubt = tally.spread && (probability === 0 || Math.abs(value) < DOUBT_ERRORS * stdError);
    return { value, stdError, probability, isInDoubt, gains: probability > 0 && value > least };
  });
  let [gain, luck] = [0, 0];
  for (const { value, stdError, probability, isInDoubt, gains } of cells) {
    if (gains) gain += probability * value;
    // Picking the hands that did well in a sample flatters them, by no more than this on average.
    if (isInDoubt && stdError > 0) luck += (probability * stdError * Math.exp(-((value / stdError) ** 2) / 2)) / 4;
  }
  const hands = Array.from(job.players[question.stakes.player].hands);
  const write = someHands(question);
  const where = (key: 'gains' | 'isInDoubt'): SomeHands => write(hands.filter((_, at) => cells[cellOfHand[at]][key]));
  const stdError = Math.hypot(figures.gain.stdError, luck);
  return { ...where('gains'), gain, stdError, ...(tally.spread && { doubtful: where('isInDoubt') }) };
}

/** Where the player wins all or nothing, the share of wins at which calling is as good as folding. */
function equityNeeded(stakes: Stakes, scoops: readonly number[][]): number | undefined {
  const { player, called, tournament, chipsIfFolded } = stakes;
  const isOneShowdown = tournament ? scoops.length === 2 : called.pots.length === 1;
  const [win, loss] = [scoops[player][player], scoops[player === 0 ? 1 : 0][player]];
  if (!isOneShowdown || called.pots[0].eligible.length < scoops.length || win - loss <= SUM_ERROR * win)
    return undefined;
  const fold = tournament ? prizesAfter(tournament, tournament.folded, [])[player] : chipsIfFolded;
  return Math.max(0, (fold - loss) / (win - loss));
}

function betFigures(stakes: Stakes, pot: number, bet: number, outcome: Outcome): Partial<Decision> {
  const cell = figuresOf(stakes).called;
  const weight = firstFigureOf(outcome.job) + CELL_SIZE * cell;
  const calls = ratio(outcome.tally, weight);
  const called = calls > 0 ? figureAt(outcome, cell) : undefined;
  const lossIfCalled = called ? Math.max(0, bet - called.value * totalOf(stakes.called)) : bet;
  return {
    pot,
    bet,
    folds: 1 - calls,
    foldsStdError: standardError(outcome.tally, weight),
    calledEquity: called?.value ?? null,
    calledEquityStdError: called?.stdError ?? null,
    foldsNeeded: lossIfCalled / (lossIfCalled + pot),
  };
}

function decisionOf(question: Question, figures: Figures, scoops: readonly number[][], outcome: Outcome): Decision {
  const { stakes, weighsCombos } = question;
  const { pot = 0, bet, posted } = question.request.options;
  const needed = bet ? undefined : equityNeeded(stakes, scoops);
  return {
    player: stakes.player + 1,
    action: bet ? 'bet' : 'call',
    unit: stakes.tournament ? 'prizes' : 'chips',
    gain: figures.gain.value,
    stdError: figures.gain.stdError,
    ...(needed !== undefined && { equityNeeded: needed }),
    ...(posted && { posted }),
    ...(bet && betFigures(stakes, pot, bet, outcome)),
    ...(weighsCombos && { best: bestHands(question, figures, outcome) }),
  };
}

function potOddsOf(pot: number, call: number, { player, gain, stdError }: Decision): PotOdds {
  return { player, pot, call, equityNeeded: call / (pot + call), callValue: gain, stdError };
}

/** The result of the question's plans, without money. It is sampled if either of them was. */
function equitiesOf({ request, plans }: Question, [outcome, ofBreakdown]: readonly Outcome[]): EquityResult {
  if (plans.length === 1) return resultOf(request, outcome);
  const own = resultOf({ ...request, settings: { ...request.settings, by: [] } }, outcome);
  if (!ofBreakdown) return { ...own, complete: false };
  const { breakdown, method, trials, seed, complete } = resultOf(request, ofBreakdown);
  return { ...own, ...(own.method === 'exact' && { method, trials, seed }), complete, breakdown };
}

/** `outcomes` are those of the question's plans. After an interruption the second may be missing. */
export function answerOf(question: Question, outcomes: readonly Outcome[]): EquityResult {
  const { stakes, boards, plans } = question;
  const { called, tournament } = stakes;
  const { stacks, pot, call } = question.request.options;
  const [outcome] = outcomes;
  const { warnings, ...result } = equitiesOf(question, outcomes);
  const count = result.players.length;
  const at = figuresOf(stakes);
  const scoops = afterScoops(stakes, true);
  const figures = plans[0].stakes
    ? figuresOfLedger(stakes, scoops, outcome)
    : figuresOfEquities(stakes, { ...result, warnings }, outcome);

  const prizeOf = (seat: number): Pick<PlayerEquity, 'prize' | 'prizeStdError'> => {
    if (!tournament) return {};
    const { value, stdError } = figureAt(outcome, at.prizes + seat, unitOf(stakes), spreadOf(scoops, seat));
    return { prize: value, prizeStdError: stdError };
  };
  const players = result.players.map((player, seat): PlayerEquity => {
    const won = figures.won(seat);
    const onBoards = boards.map((_, board) => figureAt(outcome, at.boards + board * count + seat));
    return {
      ...player,
      ...(boards.length > 0 && { boards: onBoards.map(valueIn), boardStdErrors: onBoards.map(errorIn) }),
      ...(stacks && { stack: stacks[seat], chips: called.behind[seat] + won.value, chipsStdError: won.stdError }),
      ...prizeOf(seat),
    };
  });
  const others = Array.from(stacks ?? [], (stack, seat) => ({ stack, ...prizeOf(seat) })).slice(count);
  const pots = called.pots.map(({ amount, eligible }, number) => {
    const equities = eligible.map((seat) => figures.equityIn(number, seat));
    const players = eligible.map((seat) => seat + 1);
    return { amount, players, equities: equities.map(valueIn), stdErrors: equities.map(errorIn) };
  });
  const decision = (stacks ?? pot) !== undefined && decisionOf(question, figures, scoops, outcome);
  return {
    ...result,
    players,
    ...(boards.length > 0 && {
      boards: boards.map((board) => board.map(cardName)),
      dead: result.dead.slice(0, -boards[1].length),
    }),
    ...(others.length > 0 && { others }),
    ...(stacks && { pots }),
    ...(decision && pot && call && { potOdds: potOddsOf(pot, call, decision) }),
    ...(decision && { decision }),
    warnings,
  };
}

function valueIn({ value }: Estimate): number {
  return value;
}

function errorIn({ stdError }: Estimate): number {
  return stdError;
}
