import type { Command } from 'commander';
import { REPLAY_OPTIONS, type ReplayOptions } from '../../history/options.js';
import { replayHand } from '../../history/score-histories.js';
import { replayCsv, replayTable } from '../../report/replay.js';
import { jsonText } from '../../support/text.js';
import { addFlags, addFormats, examples, type Format, HISTORY_PATHS } from '../shared/flags.js';
import { exitOnInterrupt, screenFor, warn, write } from '../shared/terminal.js';

export function define(command: Command): void {
  addFlags(addFormats(command), REPLAY_OPTIONS)
    .description("Shows one hand of a history street by street, with the pot and each known hand's equity.")
    .argument('<paths...>', `${HISTORY_PATHS}; or one FILE:LINE`)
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
