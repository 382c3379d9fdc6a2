import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { MAX_PLAYERS } from '../../cards/card.js';
import type { EquityOptions } from '../../equity/query/options.js';
import { gameOfSpot, splitSpot } from '../../equity/query/spot.js';
import { gameNamed, gameOf } from '../../evaluator/games.js';
import { expandHome } from '../../files/paths.js';
import { checkEncoding } from '../../files/text.js';
import { addressOf, DECISIONS, EXAMPLE, GAMES, MONEY_TEXTS, PAGE_MARK, type Spot, typedText } from '../../page/spot.js';
import { parseRange } from '../../ranges/range.js';
import { prepareReportFile } from '../../report/report-file.js';
import { quote } from '../../support/errors.js';
import { badOption } from '../../support/options.js';
import { printable } from '../../support/text.js';
import { namesFile, readRangeArguments } from '../shared/at-files.js';
import { encodingFlag, examples, sharedFlag } from '../shared/flags.js';
import { packagePath, readTable } from '../shared/read-table.js';
import { write } from '../shared/terminal.js';

const SPOT_FLAGS = ['dead', 'game', 'tripsBeatStraight', 'random', ...MONEY_TEXTS] as const;

interface PageFlags extends Pick<EquityOptions, Exclude<(typeof SPOT_FLAGS)[number], 'dead'>> {
  board?: string;
  dead?: string;
  encoding?: string;
  out: string;
}

export function define(command: Command): void {
  command
    .description(
      'Writes a calculator that you click, as one HTML file that needs no network. On a terminal it opens it.',
    )
    .argument('[player...]', 'the hands or ranges to start on (default: an example)')
    .option('-o, --out <file>', 'the file to write', 'runout.html')
    .addOption(sharedFlag('board').argParser(oneBoard));
  for (const name of SPOT_FLAGS) command.addOption(sharedFlag(name));
  command
    .addOption(encodingFlag())
    .addHelpText(
      'after',
      examples('runout page', 'runout page AK vs QQ+ on Qh7h2c', 'runout page --out site/index.html'),
    )
    .action(run);
}

/** `equity` takes the flag twice for two boards, so a user may well try that here. */
function oneBoard(board: string, earlier?: string): string {
  if (earlier === undefined || earlier === board) return board;
  throw badOption(
    'board',
    `the page starts on one board; give \`board\` once, and pick ${quote(board)} under "Second board" there`,
  );
}

/** The page has a name for each size of hand. */
function pageGameOf(name: string, sizes: readonly (number | undefined)[]): Spot['game'] {
  const game = gameOf({ game: name });
  const sizeOf = (known: string): number | undefined => gameNamed(known)?.holeCards;
  const size = sizeOf(name) ?? Math.max(...sizes.map((size) => size ?? 0), game.holeCards[0]);
  const isIt = (known: string): boolean =>
    gameOf({ game: known }) === game && (sizeOf(known) ?? game.holeCards[0]) === size;
  return Object.keys(GAMES).find(isIt) as Spot['game'];
}

async function readSpot(
  words: readonly string[],
  flags: Omit<PageFlags, 'out' | 'encoding'>,
  encoding?: string,
): Promise<Spot> {
  if (words.length === 0)
    throw badOption('players', 'the flags describe a spot, so name its players too, as in runout page AK vs QQ');
  const { players, board } = splitSpot(words, flags, namesFile);
  const read = await Promise.all(players.map((player) => readRangeArguments([player], encoding)));
  const game = gameOfSpot({ players: read.map(({ fullText }) => fullText), board }, flags.game);
  const { random = players.length === 1 ? 1 : 0, dead, game: _, ...typed } = flags;
  // The page cannot read files, so a range that names one is written out.
  const as = gameOf({ game }).playsExactlyTwo ? 'combos' : undefined;
  const ranges = read.map(({ range }) =>
    parseRange(range, { game, board, dead, ...(typeof range !== 'string' && { as }) }),
  );
  const texts = read.map(({ range }, at) => (typeof range === 'string' ? range : ranges[at].text));
  if (texts.length + random > MAX_PLAYERS) throw badOption('players', `the limit is ${MAX_PLAYERS} players`);
  if (typeof typed.keep === 'string') {
    const { range } = await readRangeArguments([typed.keep], encoding);
    typed.keep = typeof range === 'string' ? range : parseRange(range, { game, board, dead, as }).text;
  }
  const given = MONEY_TEXTS.filter((name) => flags[name] !== undefined);
  const fitting = Object.entries(DECISIONS).find(([, { needs, takes }]) =>
    given.every((name) => [...needs, ...takes].includes(name as never)),
  );
  if (!fitting)
    throw badOption(
      given[0],
      `${given.map((name) => `\`${name}\``).join(', ')} do not make one decision; see "runout help equity"`,
    );
  return {
    ...Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, typedText(value)])),
    tab: 'equity',
    game: pageGameOf(
      game,
      ranges.map(({ holeCards }) => holeCards),
    ),
    decision: fitting[0] as Spot['decision'],
    seats: [...texts, ...Array(random).fill('random')].map((text) => ({ text })),
    open: 0,
    board,
    dead,
    'push.stacks': EXAMPLE['push.stacks'],
    locks: {},
  };
}

async function run(words: string[], { out, encoding, ...flags }: PageFlags): Promise<void> {
  await checkEncoding(encoding);
  const file = prepareReportFile(out, [], PAGE_MARK);
  const isExample = words.length === 0 && Object.keys(flags).length === 0;
  // An address is percent-encoded, so only its & needs escaping.
  const address = isExample ? '' : addressOf(await readSpot(words, flags, encoding)).replaceAll('&', '&amp;');
  const page = readFileSync(packagePath('page.html'), 'utf8')
    .replace('data-spot=""', `data-spot="${address}"`)
    .replace(/@table (\S+) (\d+) (\d+)@/g, (_, chunk, start, length) =>
      readTable(chunk, Number(start), Number(length)),
    );
  file.write(page);
  const path = resolve(expandHome(out));
  await write(`Wrote ${printable(path)}. Open it in any browser; it needs no network.\n`);
  if (process.stdout.isTTY) await (await import('open')).default(path);
}
