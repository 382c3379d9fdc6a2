import { type Card, cardName, cardsText, RANK_COUNT, rankOf } from '../../cards/card.js';
import { bitOf, cardsIn } from '../../cards/card-set.js';
import type { BreakdownKind } from '../../engines/core/breakdown-kinds.js';
import type { Group, Subject } from '../../engines/core/cells.js';
import { CELL_SIZE } from '../../engines/core/counters.layout.js';
import { isKnown } from '../../engines/core/holding.js';
import type { Job } from '../../engines/core/job.js';
import { type Layout, layoutOf, ratio, standardError, type Tally } from '../../engines/core/tally.js';
import { CATEGORY_DRAWS, canDraw } from '../../evaluator/draws.js';
import { CATEGORIES } from '../../evaluator/games.js';
import { MADE_HANDS, madeHandOrder } from '../../evaluator/made-hands.js';
import { highValue, lowValue } from '../../evaluator/value.js';
import { texturesOfGame } from '../breakdowns/textures.js';
import { liveCombosOf, type Query } from '../query/query.js';
import type { Settings } from '../query/request.js';
import type { Outcome } from '../work/work.js';
import type { Breakdown, Slice } from './types.js';

/** What the rows are read from. */
interface Source {
  readonly tally: Tally;
  readonly layout: Layout;
  readonly job: Job;
  readonly subject: Subject;
  readonly query: Query;
}

type Rows = Omit<Breakdown, 'player'>;
type FullSlice = Slice & { probabilityStdError: number };

function sliceAt(tally: Tally, run: number, cell: number): Slice {
  const weight = run + CELL_SIZE * cell;
  const share = weight + 1;
  return { probability: ratio(tally, weight), equity: ratio(tally, share), stdError: standardError(tally, share) };
}

function fullSliceAt(tally: Tally, run: number, cell: number): FullSlice {
  return { ...sliceAt(tally, run, cell), probabilityStdError: standardError(tally, run + CELL_SIZE * cell) };
}

function groupNamed({ tally, layout, subject }: Source, by: Group['by'], name: string): { combos: number } & FullSlice {
  const place = subject.groups.findIndex((group) => group.by === by && group.name === name);
  return { combos: subject.groups[place].combos, ...fullSliceAt(tally, layout.groups, place) };
}

function occurs({ probability }: Slice): boolean {
  return probability > 0;
}

function byHand({ tally, layout, subject }: Source): Rows {
  const rows = subject.groups.flatMap(({ by, name, combos }, place) =>
    by === 'hand' ? { hand: name, combos, ...sliceAt(tally, layout.groups, place) } : [],
  );
  return { hands: rows.filter(occurs) };
}

function byCombo({ tally, layout, job, subject }: Source): Rows {
  const rows = Array.from(job.players[subject.player].hands, (hand, cell) => ({
    combo: cardsText(cardsIn(hand)),
    ...sliceAt(tally, layout.hands, cell),
  }));
  return { combos: rows.filter(occurs).sort((a, b) => b.equity - a.equity) };
}

function outsOf({ game, board, players }: Query, player: number, nextCards: readonly Card[]): Rows {
  const holes = players.map(({ hands }) => cardsIn(hands[0]));
  const halvesLed = (cards: readonly Card[]): boolean[] =>
    [highValue, lowValue].map((rate) => {
      const values = holes.map((hole) => rate(game, hole, cards));
      return values[player] === Math.max(1, ...values);
    });
  const now = halvesLed(board);
  const outs = nextCards.filter((card) => halvesLed([...board, card]).some((leads, half) => leads && !now[half]));
  return { outs: outs.map(cardName), ahead: now.includes(true) };
}

function creditsNext({ tally, layout, subject, query }: Source): Rows {
  const after = (card: Card): Slice => sliceAt(tally, layout.next, bitOf(card));
  const nextCards = query.game.deck.toReversed().filter((card) => occurs(after(card)));
  return {
    cards: nextCards.map((card) => ({ card: cardName(card), ...after(card) })),
    ...(query.players.every(isKnown) && outsOf(query, subject.player, nextCards)),
  };
}

function creditsCategory(source: Source): Rows {
  const { tally, layout, query } = source;
  const categories = CATEGORIES.map((category, cell) => {
    const { probability: now, probabilityStdError: nowStdError } = groupNamed(source, 'category', category);
    return { category, now, nowStdError, ...fullSliceAt(tally, layout.categories, cell) };
  });
  if (!canDraw(query.board)) return { categories };
  const draws = CATEGORY_DRAWS.map((draw) => {
    const { probability, probabilityStdError } = groupNamed(source, 'draw', draw);
    return { draw, probability, probabilityStdError };
  });
  return { categories, draws };
}

function byMade(source: Source): Rows {
  const { tally, layout, subject, query } = source;
  const combos = liveCombosOf(query, query.players[subject.player]);
  const rows = madeHandOrder(query.game).map((made) => {
    if (!subject.creditsFlopped) return { made, ...groupNamed(source, 'made', made) };
    const slice = fullSliceAt(tally, layout.flopped, MADE_HANDS.indexOf(made));
    return { made, combos: slice.probability * combos, ...slice };
  });
  return { made: rows };
}

function heightOf(cards: readonly Card[]): number {
  return cards.reduce((height, card) => height * RANK_COUNT + rankOf(card), 0);
}

function byFlop(source: Source): Rows {
  const { tally, layout, subject, query } = source;
  const flops = (subject.flopCells?.flops ?? [])
    .map((flop, cell) => {
      const cards = cardsIn(flop);
      return { cards, cell, height: heightOf(cards) };
    })
    .sort((a, b) => b.height - a.height)
    .map(({ cards, cell }) => ({ flop: cardsText(cards), ...fullSliceAt(tally, layout.next, cell) }));
  const textures = texturesOfGame(query.game).map(({ texture, family }) => {
    const { combos: _, ...slice } = groupNamed(source, 'flop', texture);
    return { texture, family, ...slice };
  });
  return { flops: flops.filter(occurs), textures };
}

const ROWS: Record<BreakdownKind, (source: Source) => Rows> = {
  hand: byHand,
  combo: byCombo,
  card: creditsNext,
  category: creditsCategory,
  made: byMade,
  flop: byFlop,
};

export function breakdownOf(tally: Tally, job: Job, query: Query, { by, player }: Settings): Breakdown {
  const source = { tally, layout: layoutOf(job), job, subject: job.subject as Subject, query };
  const rows = Object.entries(ROWS).map(([kind, rowsOf]) => by.includes(kind as BreakdownKind) && rowsOf(source));
  return Object.assign({ player: player + 1 }, ...rows);
}

/** Names what a sample never met, and so has no row for. */
export function unseenWarnings({ job, tally, trials }: Outcome): string[] {
  if (trials === null || !job.subject) return [];
  const { cellOfHand, flopCells } = job.subject;
  const layout = layoutOf(job);
  const isUnseen = (run: number, cell: number): boolean => tally.sums[run + CELL_SIZE * cell] === 0;
  const counts = {
    combos: cellOfHand.filter((cell) => isUnseen(layout.hands, cell)).length,
    flops: flopCells?.flops.filter((_, cell) => isUnseen(layout.next, cell)).length ?? 0,
  };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([rows, count]) => `the breakdown lacks ${count} of the ${rows}, which never came up; sample more`);
}
