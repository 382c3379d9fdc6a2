import type { Showdown } from '../../evaluator/evaluate.js';
import { printable } from '../../support/text.js';
import type { Style } from '../shared/style.js';
import { type Column, renderTable } from '../shared/table.js';

function verdict(winners: readonly number[], index: number, prize: string): string[] {
  return winners.includes(index) ? [`${winners.length > 1 ? 'splits' : 'wins'}${prize}`] : [];
}

export function renderShowdownTable({ hands, winners, lowWinners }: Showdown, style: Style): string {
  const columns: Column[] = [
    { title: 'Cards' },
    { title: 'Hand' },
    { title: 'Best five' },
    { title: 'Value', align: 'right' },
    ...(lowWinners ? [{ title: 'Low' }] : []),
    { title: '' },
  ];
  const rows = hands.map(({ input, description, best, value, low }, index) => {
    const verdicts = [
      ...verdict(winners, index, lowWinners?.length ? ' high' : ''),
      ...verdict(lowWinners ?? [], index, ' low'),
    ];
    return [
      printable(input),
      style.bold(description),
      best.join(' '),
      String(value),
      ...(lowWinners ? [low?.description ?? 'none'] : []),
      hands.length > 1 && verdicts.length > 0 ? style.green(verdicts.join(', ')) : '',
    ];
  });
  return renderTable(columns, rows, style);
}
