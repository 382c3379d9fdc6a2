import type { Command } from 'commander';
import { gameOfHands, splitHands } from '../../equity/query/spot.js';
import { type EvaluateOptions, type Showdown, showdown } from '../../evaluator/evaluate.js';
import { toCsv } from '../../report/render/csv.js';
import { drawBlock } from '../../report/render/terminal.js';
import { type Fields, tableOf, toned } from '../../report/render/view.js';
import { jsonText, safeJson } from '../../support/text.js';
import { addFormats, examples, type Format, sharedFlag } from '../shared/flags.js';
import { screenFor, write } from '../shared/terminal.js';

export function define(command: Command): void {
  addFormats(command, ['table', 'json', 'jsonl', 'csv'])
    .description('Names each hand and its best five cards, and says which wins.')
    .argument('<cards...>', 'hands of 5 to 7 cards, counting the board; in Omaha, hole cards')
    .addOption(sharedFlag('board'))
    .addOption(sharedFlag('game'))
    .addOption(sharedFlag('tripsBeatStraight'))
    .addHelpText(
      'after',
      examples(
        'runout eval Ad4c2s5h3dKcQs',
        'runout eval AhKh QsQd -b Kd9h4h2c7h',
        'runout eval As2s3dKd -b 4c5h8dKsQs -g omaha-hilo',
      ),
    )
    .action(runEval);
}

interface EvalFlags extends EvaluateOptions {
  board?: string;
  format: Format;
}

async function runEval(cards: string[], { format, ...options }: EvalFlags): Promise<void> {
  const { players: hands, board } = splitHands(cards, options.board);
  const result = showdown(hands, { ...options, board, game: options.game ?? gameOfHands(hands, board) });
  const lines = (): string =>
    result.hands
      .map((hand, index) => {
        const verdicts = { winner: result.winners.includes(index), lowWinner: result.lowWinners?.includes(index) };
        return `${safeJson({ ...hand, ...verdicts })}\n`;
      })
      .join('');
  const renderers: Record<Format, () => string> = {
    table: () => drawBlock(tableOf(result.hands, showdownFields(result)), screenFor()),
    json: () => jsonText(result),
    jsonl: lines,
    csv: () => toCsv(result.hands, showdownFields(result)),
  };
  await write(renderers[format]());
}

function verdict(winners: readonly number[], index: number, prize: string): string[] {
  return winners.includes(index) ? [`${winners.length > 1 ? 'splits' : 'wins'}${prize}`] : [];
}

function showdownFields({ hands, winners, lowWinners }: Showdown): Fields<Showdown['hands'][number]> {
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
