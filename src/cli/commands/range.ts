import type { Command } from 'commander';
import { textOfBoth } from '../../ranges/notation/parse.js';
import { RANGE_FORMATS } from '../../ranges/types.js';
import {
  boardOption,
  choiceOption,
  deadOption,
  encodingOption,
  examples,
  formatOption,
  gameOption,
  jsonOption,
  tripsOption,
  wholeNumber,
} from '../arguments/flags.js';
import type { RangeFlags } from '../run/range.js';

/** Given twice, both filters apply. */
function moreFilters(filter: string, earlier: string | undefined): string {
  return earlier === undefined ? filter : textOfBoth(earlier, filter);
}

export function addRangeCommand(program: Command): void {
  program
    .command('range')
    .summary('show what a range holds, and how it hits a board')
    .description('Draw a range, count its combos and write it in its shortest form. With a board, show how it hits.')
    .argument('<range...>', 'terms such as QQ+, AK:0.5, 15% and top-pair+, or @FILE')
    .addOption(boardOption())
    .addOption(deadOption())
    .option('--keep <filter>', 'leave only the hands that continue, such as "top-pair+,draw"', moreFilters)
    .addOption(choiceOption('--as <notation>', 'print only the text, to paste into another tool', RANGE_FORMATS))
    .addOption(gameOption())
    .option('--hole-cards <n>', 'Omaha: the cards in a hand (default: as the known hands, else 4)', wholeNumber)
    .addOption(tripsOption())
    .addOption(encodingOption())
    .addOption(formatOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'runout range "QQ+,AK,A5s-A2s:0.5"',
        'runout range 15% --board Ks9h4h --keep "top-pair+,draw"',
        'runout range "@button.txt" --as gto+',
        'runout range "AAxx,KKds" --game omaha',
      ),
    )
    .action(async (terms: string[], flags: RangeFlags) => (await import('../run/range.js')).runRange(terms, flags));
}
