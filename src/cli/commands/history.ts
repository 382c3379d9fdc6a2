import type { Command } from 'commander';
import { examples, formatOption, threadsOption } from '../options.js';

export function addHistoryCommands(program: Command): void {
  program
    .command('score')
    .summary('total hand histories: winnings, all-in EV and luck')
    .description(
      'Scores hand histories: what each player won, what they deserved to win, and whether each pot went to the right hand.',
    )
    .argument('<paths...>', 'files, folders, .zip or .gz archives, or - for standard input')
    .option('--hero <name>', 'the player to follow (default: whoever was dealt the cards)')
    .option('--all', 'list every player in the table, not just those with the most hands')
    .addOption(formatOption(['table', 'json', 'jsonl', 'csv']))
    .addOption(threadsOption())
    .addHelpText(
      'after',
      examples(
        'runout score ~/hands',
        'runout score march.zip --hero Birch --format json',
        'runout score hands.txt --format jsonl > scored.jsonl',
      ),
    )
    .action(async (paths, options) => (await import('../score.js')).runScore(paths, options));
}
