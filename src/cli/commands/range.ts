import type { Command } from 'commander';
import { splitOffBoard } from '../../equity/query/spot.js';
import { DRAW_NAMES } from '../../evaluator/draws.js';
import { gameOf, readCards } from '../../evaluator/games.js';
import { MADE_HANDS } from '../../evaluator/made-hands.js';
import { boardBeside } from '../../ranges/flop-by-ranks.js';
import { MORE_WORDS } from '../../ranges/notation/board-words.js';
import { parseRange } from '../../ranges/range.js';
import { RANGE_FORMATS, type RangeOptions } from '../../ranges/types.js';
import { rangeCsv, rangeToTerminal } from '../../report/range.js';
import { drawBlock } from '../../report/render/terminal.js';
import { jsonText } from '../../support/text.js';
import { namesFile, readRangeArguments } from '../shared/at-files.js';
import { addFormats, choiceFlag, encodingFlag, examples, type Format, sharedFlag } from '../shared/flags.js';
import { screenFor, write } from '../shared/terminal.js';

const SYNTAX = `
Hands:
  QQ  AKs  AKo  AK     a pair; suited; offsuit; both
  QQ+  ATs+  A5s-A2s   and better; from one to another
  AhKh  15%  any       one combo; the best hands before the flop; every hand
  AK:0.5  QQ+!KK       with a weight; without some hands
  (22+,AK) & set       those that are in both`;

function syntaxHelp(): string {
  const words = (title: string, names: readonly string[]): string =>
    `\n\n${title}\n${drawBlock({ line: names.join(', ') }, { ...screenFor(), width: 76 })
      .replace(/^(?=.)/gm, '  ')
      .trimEnd()}`;
  return (
    SYNTAX +
    words('Made hands on a board (with a + for "or better", as in top-pair+):', MADE_HANDS.toReversed()) +
    words('Draws:', DRAW_NAMES) +
    words('More words:', MORE_WORDS)
  );
}

export function define(command: Command): void {
  addFormats(command)
    .description('Draw a range, count its combos and write it in its shortest form. With a board, show how it hits.')
    .argument('<range...>', 'terms such as QQ+, AK:0.5, 15% and top-pair+, or @FILE')
    .addOption(sharedFlag('board'))
    .addOption(sharedFlag('dead'))
    .addOption(sharedFlag('keep', 'leave only the hands that continue, such as "top-pair+,draw"'))
    .addOption(choiceFlag('as', 'notation', 'print only the text, to paste into another tool', RANGE_FORMATS))
    .addOption(sharedFlag('game', 'the game (default: holdem); also nlhe, 6+, plo, plo5, plo8'))
    .addOption(sharedFlag('holeCards'))
    .addOption(sharedFlag('tripsBeatStraight'))
    .addOption(encodingFlag())
    .addHelpText('after', syntaxHelp)
    .addHelpText(
      'after',
      examples(
        'runout range "QQ+,AK,A5s-A2s:0.5"',
        'runout range 15% --board Ks9h4h --keep "top-pair+,draw"',
        'runout range "@button.txt" --as gto+',
        'runout range "AAxx,KKds" --game omaha',
      ),
    )
    .action(runRange);
}

interface RangeFlags extends Omit<RangeOptions, 'keep' | 'board'> {
  board?: string;
  keep?: string;
  format: Format;
  encoding?: string;
}

/** Several arguments make one range, as when `QQ+, AK` is typed without quotes. */
async function runRange(args: readonly string[], { format, encoding, keep, ...options }: RangeFlags): Promise<void> {
  const { players: terms, board } = splitOffBoard(args, options.board, namesFile);
  const { range: input } = await readRangeArguments(terms, encoding);
  const filter = keep === undefined ? undefined : await readRangeArguments([keep], encoding);
  const range = parseRange(input, { ...options, board, keep: filter?.range });
  if (format === 'json') return write(jsonText(range));
  if (options.as) return write(`${range.text}\n`);
  const game = gameOf(options);
  if (format === 'csv') return write(rangeCsv(game, range));
  const blocked = [...boardBeside(game, [], { board }), ...readCards(game, options.dead)];
  return write(rangeToTerminal(game, range, blocked, screenFor()));
}
