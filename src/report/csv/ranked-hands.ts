import type { Showdown } from '../../evaluator/evaluate.js';
import { csvLine } from './line.js';

export function renderShowdownCsv({ hands, winners, lowWinners }: Showdown): string {
  const header = [
    'input',
    'value',
    'category',
    'description',
    'best',
    'winner',
    ...(lowWinners ? ['low', 'lowWinner'] : []),
  ];
  const rows = hands.map(({ input, value, category, description, best, low }, index) => [
    ...[input, value, category, description, best.join(' '), winners.includes(index)],
    ...(lowWinners ? [low?.description, lowWinners.includes(index)] : []),
  ]);
  return [header, ...rows].map(csvLine).join('');
}
