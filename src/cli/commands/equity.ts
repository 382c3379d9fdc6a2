import type { Command } from 'commander';
import { cardCount } from '../../cards/parse.js';
import { equity } from '../../equity/equity.js';
import { EQUITY_OPTIONS, type EquityOptions } from '../../equity/query/options.js';
import { gameOfSpot, splitSpot } from '../../equity/query/spot.js';
import type { EquityResult } from '../../equity/result-types.js';
import { FLOP_SIZE } from '../../evaluator/games.js';
import { type Asked, equityCsv, equityView } from '../../report/equity.js';
import { toCsv } from '../../report/render/csv.js';
import { toTerminal } from '../../report/render/terminal.js';
import { quote, RunoutError } from '../../support/errors.js';
import { nearestName } from '../../support/options.js';
import { grouped, jsonText, percent } from '../../support/text.js';
import type { RangeArgument } from '../shared/at-files.js';
import { addFlags, addFormats, encodingFlag, examples, type Format } from '../shared/flags.js';
import { interruptSignal, progressBar, screenFor, warn, write } from '../shared/terminal.js';

interface EquityFlags extends Omit<EquityOptions, 'players' | 'board' | 'keep'> {
  /** Each time that it was given. */
  board?: string[];
  keep?: string;
  encoding?: string;
  format: Format;
  report?: string;
}

function oneBoard(text: string): string {
  const boards = text.split(',').map((board) => board.trim());
  if (boards.length !== 2 || boards.some((board) => cardCount(board) < FLOP_SIZE)) return text;
  throw new RunoutError(
    'BAD_BOARD',
    `for two boards, give -b twice: -b ${boards.map((board) => board.replace(/\s/g, '')).join(' -b ')}`,
  );
}

const FLAGS = {
  ...EQUITY_OPTIONS,
  board: {
    ...EQUITY_OPTIONS.board,
    read: (text: string) => [oneBoard(text)],
    join: (earlier: string[], later: string[]) => [...earlier, ...later],
  },
};

export function define(command: Command): void {
  addFormats(addFlags(command, FLAGS).optionsGroup('Files and output:'))
    .description("Each player's share of the pot at showdown. A lone player meets one random hand.")
    .argument('<player...>', "2 to 10 hands or ranges, or '@FILE' for a range in a file")
    .option('--report <file>', 'also write an HTML page of heat maps and curves')
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples(
        'runout AhKh QsQd',
        'runout AK vs QQ+, AKs on Qh7h2c',
        "runout AhQh '15% & (top-pair+, draw)' -b Ks9h4h",
        'runout AhKh --random 5 --error 0.01%',
        "runout '22+,AJ+' 'TT+' -b Ks9h4h --by hand",
        "runout '@button.txt' 40% --by flop,made",
        'runout AJo any --stacks 3000,6000,3500,1000 --posted 400 --payouts 50,30,20',
        'runout AhAd3h2c KsKdQsJd -g omaha-hilo',
      ),
    )
    .action((words: string[], flags: EquityFlags) =>
      run(words, flags).catch((error: unknown) => {
        throw misspeltCommand(command.parent as Command, error) ?? error;
      }),
    );
}

async function run(words: string[], { format, report, encoding, ...flags }: EquityFlags): Promise<void> {
  if (encoding !== undefined) await (await import('../../files/text.js')).checkEncoding(encoding);
  // Most commands name no file, and start sooner without the code for it.
  const atFiles = [...words, flags.keep].join().includes('@') ? await import('../shared/at-files.js') : undefined;
  const readRange = async (text: string): Promise<RangeArgument> =>
    atFiles?.readRangeArguments([text], encoding) ?? { range: text, fullText: text, paths: [] };
  const { players: typed, board } = splitSpot(words, { ...flags, board: flags.board?.[0] }, atFiles?.namesFile);
  const hasTwoBoards = flags.board !== undefined && flags.board.length > 1 && !flags.boards;
  const keep = flags.keep === undefined ? undefined : await readRange(flags.keep);
  const read = await Promise.all(typed.map(readRange));
  const game = gameOfSpot(
    { players: read.map(({ fullText }) => fullText), board: board ?? flags.boards?.join() },
    flags.game,
  );
  const bar = progressBar();
  const options: EquityOptions = {
    ...flags,
    players: read.map(({ range }) => range),
    ...(hasTwoBoards ? { board: undefined, boards: flags.board } : { board }),
    keep: keep?.range,
    game,
    signal: interruptSignal(),
    onProgress: ({ fraction, trials, stdError }) =>
      bar.update(fraction, trials === null ? 'exact' : `${grouped(trials)} trials, ±${percent(stdError ?? 0, 3)}`),
  };
  const files = [...read, keep].flatMap((argument) => argument?.paths ?? []);
  const labels = read.map(({ paths }, at) => (paths.length > 0 ? typed[at] : undefined));
  const asked = { labels, tripsBeatStraight: flags.tripsBeatStraight };
  const answer =
    report === undefined
      ? equity(options)
      : (await import('../../report/equity-report.js')).writeEquityReport(report, options, files, asked);
  const result = await answer.finally(bar.clear);
  for (const warning of result.warnings) warn(warning);
  await write(await render(result, format, asked));
}

/** As this is the default command, a first word that is no range may be a slip for another command. */
function misspeltCommand({ args, commands }: Command, error: unknown): RunoutError | undefined {
  const [word] = args;
  const late = commands.find((command) => args.indexOf(command.name()) > 0)?.name();
  if (late && error instanceof RunoutError && error.message.includes(quote(late))) {
    return new RunoutError('BAD_OPTION', `a command comes first: write runout ${late}, and then its words and flags`);
  }
  const isUnread = error instanceof RunoutError && error.code === 'BAD_RANGE' && error.message.includes(quote(word));
  if (!isUnread || !/^[a-z]{3,12}$/i.test(word)) return undefined;
  const names = [...commands.map((command) => command.name()), 'help'];
  const meant = names.find((name) => word.toLowerCase().startsWith(name)) ?? nearestName(word, names);
  return meant === undefined
    ? undefined
    : new RunoutError('BAD_OPTION', `${quote(word)} is neither a command nor a range; did you mean ${meant}?`);
}

async function render(result: EquityResult, format: Format, asked: Asked): Promise<string> {
  if (format === 'json') return jsonText(result);
  const { breakdown, players } = result;
  const views = breakdown && (await import('../../report/breakdowns.js'));
  const money = (result.decision || result.boards) && (await import('../../report/decision.js'));
  const study = breakdown && { ...result, breakdown };
  if (format === 'csv') {
    return views && study
      ? toCsv(views.breakdownRows(study), views.breakdownFields('flops' in study.breakdown))
      : equityCsv(result, money?.moneyFields(result));
  }
  const hasWideText = players.some(({ name }, at) => /[^ -~]/.test(`${name}${asked.labels?.[at]}`));
  const measure = hasWideText ? (await import('string-width')).default : undefined;
  const sections = [
    ...equityView(result, asked),
    ...(money?.moneySections(result, asked) ?? []),
    ...(views && study ? views.breakdownView(study) : []),
  ];
  return toTerminal(sections, { ...screenFor(), measure });
}
