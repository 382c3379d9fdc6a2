import type { Command } from 'commander';
import type { ReplayOptions } from '../../history/model/options.js';
import { replayHand } from '../../history/score-histories.js';
import { replayCsv } from '../../report/csv/replay.js';
import { replayTable } from '../../report/terminal/replay.js';
import { jsonText } from '../../support/text.js';
import {
  addFormats,
  encodingFlag,
  examples,
  type Format,
  HISTORY_PATHS,
  heroFlag,
  wholeNumber,
} from '../shared/flags.js';
import { exitOnInterrupt, screenFor, warn, write } from '../shared/terminal.js';

export function define(command: Command): void {
  addFormats(command)
    .description("Shows one hand of a history street by street, with the pot and each known hand's equity.")
    .argument('<paths...>', `${HISTORY_PATHS}; or one FILE:LINE`)
    .option('--hand <id>', "the site's id of the hand; not needed if there is only one")
    .option('--line <n>', 'the line in which the hand starts, where ids are missing or repeated', wholeNumber)
    .addOption(heroFlag())
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples(
        'runout replay hands.txt --hand 12',
        'runout replay hands.txt:38',
        'runout replay final.phh --format json',
      ),
    )
    .action(runReplay);
}

interface ReplayFlags extends ReplayOptions {
  format: Format;
}

async function runReplay(paths: string[], { format, ...options }: ReplayFlags): Promise<void> {
  exitOnInterrupt();
  const replay = await replayHand(paths, options);
  if (format === 'json') await write(jsonText(replay));
  else await write(format === 'csv' ? replayCsv(replay) : replayTable(replay, screenFor()));
  if (options.hero && !replay.players.some(({ hero }) => hero)) warn('the hand has no player of the name in --hero');
}
