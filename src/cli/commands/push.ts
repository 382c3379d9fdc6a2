import { type Command, Option } from 'commander';
import { checkThousands, PAYOUTS, STACKS } from '../../money/amounts.js';
import { PUSH_OPTIONS, type PushFoldOptions, type PushFoldResult, type PushFoldSpot } from '../../push/options.js';
import { pushFold } from '../../push/push-fold.js';
import { findSpot, rangeText } from '../../push/spots.js';
import { tableOf } from '../../push/table.js';
import { turnsOf } from '../../push/tree.js';
import { RANGE_FORMATS, type RangeFormat, type RangeInput } from '../../ranges/types.js';
import { pushCsv, pushPage, pushView } from '../../report/push.js';
import { toTerminal } from '../../report/render/terminal.js';
import { quote } from '../../support/errors.js';
import { badOption } from '../../support/options.js';
import { grouped, jsonText } from '../../support/text.js';
import { readList, readRangeArguments } from '../shared/at-files.js';
import { addFlags, addFormats, choiceFlag, encodingFlag, examples, type Format, repeated } from '../shared/flags.js';
import { interruptSignal, progressBar, screenFor, warn, write } from '../shared/terminal.js';

interface PushFlags extends Omit<PushFoldOptions, 'stacks' | 'payouts' | 'others' | 'lock'> {
  payouts?: string;
  others?: string;
  lock?: string[];
  spot?: string;
  as?: RangeFormat;
  report?: string;
  encoding?: string;
  format: Format;
}

export function define(command: Command): void {
  addFlags(command, PUSH_OPTIONS)
    .description("What to push and what to call, when two to nine players of Hold'em each go all in or fold.")
    .argument('<stacks...>', 'in order of play, so the blinds come last; or one stack for all')
    .optionsGroup('Table:')
    .option('--payouts <prizes>', `${PAYOUTS.help}, or '@FILE'`)
    .option('--others <amounts>', "the stacks at other tables, or '@FILE'")
    .optionsGroup('Spots:')
    .addOption(
      new Option('--lock <spot=range>', 'fix what goes in at a spot; can be repeated').argParser(repeated(String)),
    )
    .option('--spot <spot>', 'show one spot, such as "BB vs SB", with the gain of each hand')
    .addOption(choiceFlag('as', 'notation', "print only that spot's range, to paste into another tool", RANGE_FORMATS))
    .optionsGroup('Files and output:');
  addFormats(command)
    .option('--report <file>', 'also write an HTML page with a grid for every spot')
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples(
        'runout push 10',
        'runout push 12 --players 6 --ante 0.125 --spot "BB vs CO"',
        'runout push 3500,1000,6000,3000 --blinds 200/400 --payouts 50,30,20',
        'runout push 10 --lock SB=any',
      ),
    )
    .action(run);
}

async function readLocks(
  typed: readonly string[],
  encoding?: string,
): Promise<{ lock: Record<string, RangeInput>; paths: string[] }> {
  const [lock, paths] = [new Map<string, RangeInput>(), [] as string[]];
  for (const text of typed) {
    const [, spot, range] = /^([^=]+)=\s*(\S.*)$/s.exec(text) ?? [];
    if (!range)
      throw badOption(
        'lock',
        `\`lock\` takes a spot and a range in one pair of quotes, such as "BB vs SB=30%" or "SB=none", not ${quote(text)}`,
      );
    if (lock.has(spot)) throw badOption('lock', `${quote(spot)} is locked twice; give it one range`);
    const read = await readRangeArguments([range], encoding);
    lock.set(spot, read.range);
    paths.push(...read.paths);
  }
  return { lock: Object.fromEntries(lock), paths };
}

/** `10bb` is how people write a stack, where no blinds make it chips. */
function withoutUnit(words: readonly string[], { blinds }: PushFlags): string[] {
  return words.map((word) => (blinds === undefined ? word.replace(/(?<=\d)bbs?\b/gi, '') : word));
}

async function run(words: string[], flags: PushFlags): Promise<void> {
  const { format, report, encoding, spot, as, payouts, others, lock: typedLocks = [], ...rest } = flags;
  const { lock, paths } = await readLocks(typedLocks, encoding);
  if (words.some((word) => /^vs?\.?$/i.test(word)))
    throw badOption('spot', 'put a spot in quotes, as in `spot` "BB vs SB"');
  for (const text of [...words, others]) if (text && !text.startsWith('@')) checkThousands(text, flags.blinds);
  const options: PushFoldOptions = {
    ...rest,
    stacks: await readList(withoutUnit(words, flags), STACKS, encoding),
    payouts: payouts === undefined ? undefined : await readList([payouts], PAYOUTS, encoding),
    others: others === undefined ? undefined : await readList([others], STACKS, encoding),
    lock,
  };
  // What can be refused is refused before the work starts.
  const table = tableOf(options);
  const chosen = spot === undefined ? undefined : findSpot(table, turnsOf(table), spot, 'spot');
  if (as && chosen === undefined) throw badOption('as', '`as` prints one range; name its spot, as in `spot` SB');
  const lists = [...words, payouts, others].flatMap((word) => (word?.startsWith('@') ? word.slice(1) : []));
  const file =
    report === undefined
      ? undefined
      : (await import('../../report/report-file.js')).prepareReportFile(report, [...paths, ...lists]);

  const bar = progressBar();
  const result = await pushFold({
    ...options,
    signal: interruptSignal(),
    onProgress: ({ fraction, deals }) => bar.update(fraction, `${grouped(deals)} deals`),
  }).finally(bar.clear);
  for (const warning of result.warnings) warn(warning);
  file?.write(pushPage(result, options));
  await write(render(result, chosen === undefined ? undefined : result.spots[chosen], flags));
}

function inNotation(spot: PushFoldSpot, as: RangeFormat): PushFoldSpot {
  const frequencies = spot.hands.map(({ frequency }) => frequency);
  return { ...spot, text: rangeText(frequencies, as) };
}

function render(result: PushFoldResult, spot: PushFoldSpot | undefined, { format, as }: PushFlags): string {
  const only = spot && as ? inNotation(spot, as) : spot;
  const spots = only ? [only] : result.spots;
  if (format === 'json') return jsonText({ ...result, spots });
  if (only && as) return `${only.text}\n`;
  return format === 'csv' ? pushCsv(spots) : toTerminal(pushView(result, only), screenFor());
}
