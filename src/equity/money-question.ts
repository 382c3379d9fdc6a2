// A query about chips, prizes or two boards: its checks, what is at stake, and the plans that answer it.

import { BOARD_SIZE, type Card, cardsText } from '../cards/card.js';
import { setOf } from '../cards/card-set.js';
import { surveyOf } from '../engines/core/exact.js';
import { holdingOf, isKnown, type Job, jobOf, liveHandCount } from '../engines/core/job.js';
import { symmetriesOf } from '../engines/core/symmetry.js';
import { figuresOf, type Stakes } from '../engines/outcomes/ledger.js';
import { planSample, planWalk } from '../engines/outcomes/outcomes.js';
import { OUTCOME_BASE } from '../engines/outcomes/outcomes.layout.js';
import { checkDistinct, FLOP_SIZE, type Game, gameOf, readBoard } from '../evaluator/games.js';
import { type AllIn, allIn } from '../money/all-in.js';
import { checkPayouts, MOST_DECIDED_COMBOS } from '../money/amounts.js';
import { FLOP_BY_RANKS } from '../ranges/flop-by-ranks.js';
import { countOf, type Hands } from '../ranges/hands.js';
import { intersectionOf, onlyRemoves } from '../ranges/notation/expression.js';
import { asksOfBoard, emptyRange, expressionOf, filterOf, handsOf, holeCardsOf } from '../ranges/read.js';
import { placed, quote, RunoutError } from '../support/errors.js';
import { badOption } from '../support/options.js';
import { grouped } from '../support/text.js';
import { jobWithBreakdowns } from './breakdowns/breakdowns.js';
import type { BreakdownKind } from './breakdowns/kinds.js';
import { isWorthExact, type Plan, planOf } from './plan.js';
import type { EquityOptions } from './query/options.js';
import { type Request, readQuery, readRequest } from './query/request.js';

/** The breakdowns that need no more than the player's own hand, which the outcomes engine counts itself. */
const BY_OWN_HAND: readonly BreakdownKind[] = ['hand', 'combo'];
/** In stacks times prizes: a field that any hand may be played in, and about a minute of ICM. */
const SMALL_FIELD = 1000;
const MOST_ICM_WORK = 30_000_000;

type Option = keyof EquityOptions;

/** An option, those that it cannot go with, and the remedy. */
const CLASHES: readonly [Option, readonly Option[], string][] = [
  ['boards', ['board'], 'give both boards in `boards`'],
  ['bet', ['call'], 'give `call` for a bet that the player faces, or `bet` for one that they make'],
  ['bet', ['stacks'], 'give `pot` and `bet` alone; for a bet of all that the player has, make that the `bet`'],
  ['stacks', ['pot', 'call'], 'the stacks make the pot, so give what is in it already as `deadMoney` and `posted`'],
];

/** An option, those of which it needs one, and the remedy. */
const NEEDS: readonly [Option, readonly Option[], string][] = [
  ['payouts', ['stacks'], 'give the chips of everybody who is left, the players in the hand first'],
  ['deadMoney', ['stacks'], 'give them, or count it in `pot`'],
  ['posted', ['stacks'], 'give them, or count it in `pot`'],
  ['keep', ['bet'], 'give the bet, or narrow the range itself, as in "15% & top-pair+"'],
  ['bet', ['pot'], 'give the pot as it is before the bet'],
  ['bet', ['keep'], 'give the hands that call, such as "top-pair+,draw", or "any" if they all do'],
  ['call', ['pot'], 'give the pot with the bet to be called'],
  ['pot', ['call', 'bet'], 'give the price of calling, or the size of the bet to make'],
];

function checkTogether(options: EquityOptions): void {
  const has = (option: Option): boolean => (options[option] ?? undefined) !== undefined;
  for (const [option, others, remedy] of CLASHES) {
    const other = has(option) && others.find(has);
    if (other) throw badOption(other, `\`${option}\` does not go with \`${other}\`; ${remedy}`);
  }
  for (const [option, others, remedy] of NEEDS) {
    if (!has(option) || others.some(has)) continue;
    throw badOption(others[0], `\`${option}\` needs \`${others.join('` or `')}\`; ${remedy}`);
  }
  const { pot = Infinity, call = 0 } = options;
  if (call <= pot) return;
  const remedy = `if the pot was ${pot} before that bet, give \`pot\` ${Number((pot + call).toPrecision(15))}`;
  throw badOption('pot', `\`pot\` includes the bet to be called, so it cannot be less than \`call\`; ${remedy}`);
}

function badBoards(message: string): RunoutError {
  return new RunoutError('BAD_BOARD', message, { option: 'boards' });
}

function readBoards(options: EquityOptions): Card[][] {
  const given = options.boards ?? [];
  if (given.length !== 2)
    throw badBoards(
      `there ${given.length === 1 ? 'is 1 board' : `are ${given.length} boards`}; give two, or one as \`board\``,
    );
  const byRanks = given.find((board) => typeof board === 'string' && FLOP_BY_RANKS.test(board));
  if (byRanks)
    throw badBoards(`${quote(String(byRanks))} leaves its suits open; with two boards, give each card its suit`);
  let boards: Card[][];
  try {
    boards = given.map((board) => readBoard(gameOf(options), board));
    checkDistinct(boards.map((board, at) => [`the ${at ? 'second' : 'first'} board`, board]));
  } catch (error) {
    throw placed(error, { option: 'boards' });
  }
  const [first, second] = boards.map(({ length }) => length);
  if (first === second && first >= FLOP_SIZE) return boards;
  throw badBoards(`the boards have ${first} and ${second} cards; give two flops, two turns or two rivers`);
}

/** To the ranges and the engines, the second board is dead cards. */
function requestOnTwoBoards(options: EquityOptions, [first, second]: readonly Card[][]): Request {
  const { game, dead, players, holeCards } = readQuery({ ...options, board: second });
  for (const range of [...options.players, options.keep ?? 'any'].map((input) => expressionOf(game, input))) {
    if (!asksOfBoard(range)) continue;
    const remedy = 'name the hands, which `runout range` lists for either board';
    throw new RunoutError('BAD_RANGE', `${quote(range.text)} depends on the board, and there are two; ${remedy}`);
  }
  const [needed, left] = [players.length * holeCards + 2 * BOARD_SIZE, game.deck.length - dead.length];
  if (needed > left) {
    const message = `${players.length} players and two boards need ${needed} cards, but the deck has ${left}`;
    throw new RunoutError('IMPOSSIBLE_DEAL', message);
  }
  const other = [options.by ?? []].flat().find((kind) => !BY_OWN_HAND.includes(kind));
  if (other) throw badOption('by', `a breakdown by ${other} is for one board; with two, use \`by\` hand or combo`);
  return readRequest({ ...options, board: cardsText(first), dead: [...dead, ...second] });
}

function keptHands({ options, query: { game, board, holeCards, players } }: Request): Hands {
  if (players.length > 2) {
    throw badOption('bet', `\`bet\` is for two players, not ${players.length}; leave out those who have folded`);
  }
  try {
    const filter = filterOf(game, options.keep ?? 'any', board);
    holeCardsOf(game, [filter], { holeCards });
    const list = onlyRemoves(filter.list) ? [intersectionOf(filter.list[0], [filter.list])] : filter.list;
    const hands = handsOf(game, { ...filter, list }, board, holeCards);
    // That no hand has a flush on this board is an answer: the opponent always folds.
    if (countOf(hands) > 0 || asksOfBoard(filter)) return hands;
    throw emptyRange({ ...filter, list }, board);
  } catch (error) {
    throw placed(error, { option: 'keep' });
  }
}

type Hand = Pick<Stakes, 'called' | 'chipsIfFolded' | 'tournament'>;

function handWithStacks(options: EquityOptions, stacks: number[], seats: number[], player: number): Hand {
  const { posted = 0, deadMoney = 0 } = options;
  if (stacks.length < seats.length) {
    const fault = `there ${stacks.length === 1 ? 'is 1 stack' : `are ${stacks.length} stacks`} for ${seats.length} players`;
    throw badOption('stacks', `${fault}; give \`stacks\` one for each, in the order of the players`);
  }
  if (posted > stacks[player]) {
    const fault = `\`posted\` is ${posted}, and player ${player + 1} has only ${stacks[player]}`;
    throw badOption('posted', `${fault}; give each stack as it was before anything was posted`);
  }
  const called = allIn(stacks, seats, [], deadMoney);
  if (called.pots.length === 0) {
    throw badOption('stacks', 'there is nothing to play for; give two of the players a stack, or give `deadMoney`');
  }
  const lost = stacks.map((_, seat) => (seat === player ? posted : 0));
  const folded = allIn(stacks, seats.toSpliced(player, 1), lost, deadMoney);
  const payouts = options.payouts && Array.from(options.payouts);
  if (payouts) checkPayouts(payouts, stacks);
  return { called, chipsIfFolded: folded.behind[player], tournament: payouts && { stacks, payouts, folded } };
}

/** Without stacks, chips are counted from what the player has now. Two boards and no amounts play for a pot of 1. */
function handWithPot({ pot = 1, call = 0, bet = 0 }: EquityOptions, seats: number[]): Hand {
  const called: AllIn = {
    behind: seats.map(() => -call - bet),
    pots: [{ amount: pot + call + 2 * bet, eligible: seats }],
  };
  return { called, chipsIfFolded: 0 };
}

function stakesOf(request: Request, secondBoard: readonly Card[]): Stakes {
  const { options, query, settings } = request;
  const { player } = settings;
  const seats = [...query.players.keys()];
  const stacks = options.stacks && Array.from(options.stacks);
  return {
    ...(stacks ? handWithStacks(options, stacks, seats, player) : handWithPot(options, seats)),
    player,
    deepestFirst: stacks ? seats.toSorted((a, b) => stacks[b] - stacks[a]) : seats,
    secondBoard: setOf(secondBoard),
    bet: options.bet && options.pot ? { pot: options.pot, keep: keptHands(request) } : undefined,
  };
}

/** Each way in which the hand can end is valued by ICM on its own. At a final table that takes no time. */
function checkField({ tournament, deepestFirst: { length: players }, secondBoard }: Stakes, { splitsLow }: Game): void {
  const field = tournament ? tournament.stacks.length * tournament.payouts.filter((prize) => prize > 0).length : 0;
  const endings = OUTCOME_BASE ** ((players - 1) * (splitsLow ? 2 : 1) * (secondBoard ? 2 : 1));
  const largest = Math.max(SMALL_FIELD, Math.floor(MOST_ICM_WORK / endings));
  if (field <= largest) return;
  const limit = `with ${players} in this hand, stacks times \`payouts\` may be ${grouped(largest)} at most, not ${grouped(field)}`;
  throw new RunoutError('TOO_LARGE', `${limit}; leave out \`payouts\`, or a player`, { option: 'payouts' });
}

function planOutcomes({ query, settings }: Request, stakes: Stakes, by: readonly BreakdownKind[]): Plan {
  const plain = jobOf(query);
  // Suits are alike only if the second board and the hands that call treat them alike too.
  const secondBoard = { hands: Float64Array.of(stakes.secondBoard), weights: Float64Array.of(1) };
  const fixed = stakes.bet ? [secondBoard, holdingOf(stakes.bet.keep)] : [secondBoard];
  const symmetries = symmetriesOf({ ...plain, players: [...plain.players, ...fixed] });
  const withCells = by.length > 0 ? jobWithBreakdowns(query, [{ player: stakes.player, by }], symmetries) : plain;
  const job: Job = { ...withCells, figureCells: figuresOf(stakes).hands + (withCells.subject?.handCells ?? 0) };
  const survey = surveyOf(job, symmetries);
  const exact = planWalk(job, stakes, survey);
  if (settings.method !== 'monte-carlo' && isWorthExact(exact, settings)) return { ...exact, stakes };
  return { ...planSample(job, stakes, survey), seed: settings.seed, limits: settings.limits, stakes };
}

export interface Question {
  readonly request: Request;
  readonly stakes: Stakes;
  /** Empty if there is one. */
  readonly boards: readonly Card[][];
  /** Whether the first plan has a cell for each combo of the player, to find those that gain. */
  readonly weighsCombos: boolean;
  /** A second one is for a breakdown that the first cannot count. */
  readonly plans: readonly Plan[];
}

export function readQuestion(options: EquityOptions): Question {
  checkTogether(options);
  const boards = options.boards ? readBoards(options) : [];
  const request = options.boards ? requestOnTwoBoards(options, boards) : readRequest(options);
  const { query, settings } = request;
  const stakes = stakesOf(request, boards[1] ?? []);
  checkField(stakes, query.game);
  const decides = (options.stacks ?? options.pot) !== undefined;
  const weighsCombos =
    decides && !isKnown(query.players[stakes.player]) && liveHandCount(query, stakes.player) <= MOST_DECIDED_COMBOS;
  const withCombos = (by: readonly BreakdownKind[]): BreakdownKind[] => (weighsCombos ? [...by, 'combo'] : [...by]);
  const question = { request, stakes, boards, weighsCombos };

  // Chips from one pot that everybody contests are in proportion to equity, which every engine can count.
  const [{ eligible }, sidePot] = stakes.called.pots;
  if (!(sidePot || stakes.secondBoard || stakes.tournament || stakes.bet) && eligible.length === query.players.length) {
    return { ...question, plans: [planOf({ ...request, settings: { ...settings, by: withCombos(settings.by) } })] };
  }
  const countsBreakdown = settings.by.every((kind) => BY_OWN_HAND.includes(kind));
  const plan = planOutcomes(request, stakes, withCombos(countsBreakdown ? settings.by : []));
  return { ...question, plans: countsBreakdown ? [plan] : [plan, planOf(request)] };
}
