// The rows of `runout eval`.
import type { Showdown } from '../evaluator/evaluate.js';
import { type Fields, toned } from './render/view.js';

function verdict(winners: readonly number[], index: number, prize: string): string[] {
  return winners.includes(index) ? [`${winners.length > 1 ? 'splits' : 'wins'}${prize}`] : [];
}

export function showdownFields({ hands, winners, lowWinners }: Showdown): Fields<Showdown['hands'][number]> {
  const verdictOf = (at: number): string =>
    [...verdict(winners, at, lowWinners?.length ? ' high' : ''), ...verdict(lowWinners ?? [], at, ' low')].join(', ');
  return [
    { key: 'input', title: 'Cards', cell: ({ input }) => input },
    { key: 'value' },
    { key: 'category' },
    { key: 'description', title: 'Hand', cell: ({ description }) => toned('strong', description) },
    { key: 'best', value: ({ best }) => best.join(' '), title: 'Best five', cell: ({ best }) => ({ cards: best }) },
    { title: 'Value', align: 'right', cell: ({ value }) => String(value) },
    { key: 'winner', value: (_, at) => winners.includes(at) },
    lowWinners && {
      key: 'low',
      value: ({ low }) => low?.description,
      title: 'Low',
      cell: ({ low }) => low?.description ?? 'none',
    },
    lowWinners && { key: 'lowWinner', value: (_, at) => lowWinners.includes(at) },
    hands.length > 1 && { cell: (_, at) => verdictOf(at) && toned('good', verdictOf(at)) },
  ];
}
