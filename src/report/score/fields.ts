// The columns of players, groups and single hands, as the terminal and the page both show them.
import type { HandReference } from '../../history/score/lines.js';
import type { MoneyKind } from '../../history/totals/accounts.js';
import type { GroupKey, GroupTotals } from '../../history/totals/groups.js';
import type { Swing } from '../../history/totals/hand-list.js';
import { difference, type Figures, STATISTICS, type Statistic, type StatisticName } from '../../history/totals/sums.js';
import { chance, grouped } from '../../support/text.js';
import { bySign, digitsFor, money, signed, size } from '../render/numbers.js';
import { type Field, figure, type Text, toned } from '../render/view.js';
import { locationOf, moneyDigits } from './wording.js';

export const STATISTIC_NAMES: Record<StatisticName, [title: string, meaning: string]> = {
  vpip: ['VPIP', 'Called or raised preflop'],
  pfr: ['PFR', 'Raised preflop'],
  rfi: ['RFI', 'Raised, first in'],
  steal: ['Steal', 'The same, from CO, BTN or SB'],
  foldToSteal: ['F steal', 'Folded a blind to a steal'],
  threeBet: ['3-bet', 'Raised, facing one raise'],
  foldToThreeBet: ['F 3-bet', 'Folded the first raise to a 3-bet'],
  fourBet: ['4-bet', 'Raised, facing two raises'],
  cbet: ['C-bet', 'Bet the flop as last raiser'],
  foldToCbet: ['F c-bet', 'Folded to a c-bet'],
  aggression: ['Agg', 'Bet or raised, of postflop moves'],
  wtsd: ['WTSD', 'Showed down, after a flop'],
  wwsf: ['WWSF', 'Won, after a flop'],
  wsd: ['W$SD', 'Won at the showdown'],
};

/** As they come up in a hand. */
export const STATISTICS_IN_PLAY = Object.keys(STATISTIC_NAMES) as readonly StatisticName[];

export function frequency({ count, chances }: Statistic, digits: number): string {
  return chances === 0 ? '–' : chance(count / chances, digits);
}

type Totals = Figures & MoneyKind;

/** How a table writes its amounts. */
export interface Amounts {
  /** Left out, each row has its own. */
  digits?: number;
  /** Chips of different tournaments and levels do not compare, so they are shown as big blinds unless this is set. */
  inChips?: boolean;
}

type FigureOf = [title: string, cell: (row: Totals, amounts: Amounts) => Text];

function result(title: string, amountOf: (row: Totals) => number, inBigBlinds: (row: Totals) => number): FigureOf {
  const cell: FigureOf[1] = (row, { digits = moneyDigits([row]), inChips }) => {
    const isInBigBlinds = row.stakes === 'tournament' && !inChips && row.netBb !== null;
    return bySign(isInBigBlinds ? `${signed(inBigBlinds(row), 1)} bb` : money(amountOf(row), digits));
  };
  return [title, cell];
}

function estimate(value: number | null, margin: number | null): Text {
  return value === null ? '–' : [signed(value, 1), margin !== null && toned('muted', ` ± ${grouped(margin, 1)}`)];
}

function rakePaid(row: Totals, { digits = moneyDigits([row]) }: Amounts): string {
  if (row.rake === null) return 'not recorded';
  return `${row.rakeUnknown > 0 ? 'over ' : ''}${size(row.rake, digits)}`;
}

const STATISTIC_FIGURES = Object.fromEntries(
  STATISTICS.map((name): [string, FigureOf] => [
    name,
    [STATISTIC_NAMES[name][0], ({ stats }) => frequency(stats[name], 0)],
  ]),
) as Record<StatisticName, FigureOf>;

const FIGURES = {
  tournaments: ['Tournaments', ({ tournaments }) => (tournaments === null ? '–' : grouped(tournaments))],
  evPerTournament: ['Chip EV each', (row) => estimate(row.evPerTournament, row.evPerTournamentMargin)],
  hands: ['Hands', ({ hands }) => grouped(hands)],
  net: result(
    'Net',
    ({ net }) => net,
    ({ netBb }) => Number(netBb),
  ),
  evNet: result(
    'All-in EV',
    ({ evNet }) => evNet,
    ({ evNetBb }) => Number(evNetBb),
  ),
  luck: result(
    'Luck',
    ({ luck }) => luck,
    ({ netBb, evNetBb }) => Number(netBb) - Number(evNetBb),
  ),
  bb100: ['bb/100', ({ bb100, bb100Margin }) => estimate(bb100, bb100Margin)],
  evBb100: ['EV bb/100', ({ evBb100, evBb100Margin }) => estimate(evBb100, evBb100Margin)],
  showdownNet: result(
    'With showdown',
    ({ showdownNet }) => showdownNet,
    ({ showdownNetBb }) => Number(showdownNetBb),
  ),
  otherNet: result(
    'Without showdown',
    ({ net, showdownNet }) => difference(net, showdownNet),
    ({ netBb, showdownNetBb }) => Number(netBb) - Number(showdownNetBb),
  ),
  rake: ['Rake', rakePaid],
  ...STATISTIC_FIGURES,
} satisfies Record<string, FigureOf>;

export type FigureName = keyof typeof FIGURES;

export const RESULTS: readonly FigureName[] = ['hands', 'net', 'evNet', 'luck', 'bb100', 'evBb100'];

/** What a player looks at first. */
export function headlineOf({ tournaments }: Totals): readonly FigureName[] {
  return tournaments === null
    ? RESULTS
    : ['tournaments', 'evPerTournament', ...RESULTS.filter((name) => name !== 'luck')];
}

export function titleOf(name: FigureName): string {
  return FIGURES[name][0];
}

export function figureOf(row: Totals, name: FigureName, amounts: Amounts = {}): Text {
  return FIGURES[name][1](row, amounts);
}

/** `spare` are those that may go on a narrow terminal, the least important last. */
export function figureFields(
  names: readonly FigureName[],
  amounts: Amounts,
  spare: readonly FigureName[] = [],
): Field<Totals>[] {
  return names.map((name) => ({
    ...figure(titleOf(name), (row: Totals) => figureOf(row, name, amounts)),
    spare: spare.indexOf(name) + 1,
  }));
}

const KEY_TITLES: Partial<Record<GroupKey, string>> = { stake: 'Big blind', stack: 'Stack, bb', potType: 'Pot' };

export function groupKeyField(key: GroupKey): Field<GroupTotals> {
  return {
    title: KEY_TITLES[key] ?? key[0].toUpperCase() + key.slice(1),
    align: key === 'stake' || key === 'players' ? 'right' : 'left',
    cell: ({ [key]: value }) => (typeof value === 'number' ? grouped(value, digitsFor([value])) : (value ?? '–')),
  };
}

export function handName(hand: HandReference): string {
  return hand.id === null ? locationOf(hand) : `#${hand.id}`;
}

/** Each list of cards together, with a space between the lists. */
export function cardLists(lists: readonly (readonly string[])[]): Text {
  return lists.map((cards, at) => [at > 0 && ' ', { cards, gap: '' }]);
}

export const SWING_FIELDS = {
  street: { title: 'All in', cell: ({ street }) => street, spare: 4 },
  cards: { title: 'Cards', cell: ({ cards }) => cardLists([cards]) },
  against: { title: 'Against', cell: ({ against }) => cardLists(against), spare: 2 },
  boards: { title: 'Board', cell: ({ boards }) => cardLists(boards) },
  equity: figure('Equity', ({ equity }) => chance(equity, 1)),
  luck: { ...figure('Luck', (swing: Swing) => bySign(money(swing.luck, moneyDigits([swing])))), spare: 3 },
  luckBb: figure('bb', ({ luckBb }) => luckBb !== null && signed(luckBb, 0)),
} satisfies Record<string, Field<Swing>>;
