import type { Command } from 'commander';
import { PAYOUTS, STACKS } from '../../money/amounts.js';
import { type IcmResult, icm } from '../../money/icm.js';
import { toCsv } from '../../report/render/csv.js';
import { amountText, decimalsFor } from '../../report/render/numbers.js';
import { toTerminal } from '../../report/render/terminal.js';
import { type Fields, figure, tableOf, toned } from '../../report/render/view.js';
import { RunoutError } from '../../support/errors.js';
import { chance, grouped, jsonText } from '../../support/text.js';
import { readList } from '../shared/at-files.js';
import { addFormats, encodingFlag, examples, type Format } from '../shared/flags.js';
import { screenFor, write } from '../shared/terminal.js';

export function define(command: Command): void {
  addFormats(command)
    .description("Each stack's expected prize, by the Independent Chip Model.")
    .argument('<stacks...>', "the chips of everybody who is left, or '@FILE' for a list in a file")
    .option('--payouts <prizes>', `${PAYOUTS.help}, or '@FILE'`)
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples('runout icm 5000,3000,2000 --payouts 50,30,20', "runout icm '@stacks.txt' --payouts '@prizes.txt'"),
    )
    .action(run);
}

async function run(words: string[], flags: { payouts?: string; encoding?: string; format: Format }): Promise<void> {
  const { format, encoding } = flags;
  if (flags.payouts === undefined) throw new RunoutError('BAD_OPTION', 'give the prizes, as in `payouts` 50,30,20');
  const stacks = await readList(words, STACKS, encoding);
  const result = icm({ stacks, payouts: await readList([flags.payouts], PAYOUTS, encoding) });
  if (format === 'json') return write(jsonText(result));
  const fields = icmFields(result);
  if (format === 'csv') return write(toCsv(result.players, fields));
  return write(toTerminal([{ blocks: [tableOf(result.players, fields)] }], screenFor()));
}

function icmFields({ players }: IcmResult): Fields<IcmResult['players'][number]> {
  const chips = players.reduce((sum, { stack }) => sum + stack, 0);
  const prizes = players.reduce((sum, { prize }) => sum + prize, 0);
  return [
    { key: 'player', value: (_, at) => at + 1, ...figure('Player', (_, at) => String(at + 1)) },
    { key: 'stack', ...figure('Stack', ({ stack }) => amountText(stack)) },
    figure('Of the chips', ({ stack }) => chance(stack / chips)),
    { key: 'prize', ...figure('Prize', ({ prize }) => toned('strong', grouped(prize, decimalsFor(prizes)))) },
    figure('Of the prizes', ({ prize }) => chance(prize / prizes)),
  ];
}
