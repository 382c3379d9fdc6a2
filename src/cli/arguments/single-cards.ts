// A shell splits `Ah Kh` in two. Here such cards are put together again.
import type { Command } from 'commander';
import { tryCards } from '../../cards/parse.js';
import { isCardOrUnknown } from '../../ranges/notation/source.js';
import { quote } from '../../support/errors.js';

const FLAGS = { board: ['-b', '--board'], dead: ['-d', '--dead'] };

export function isSingleCard(word: string): boolean {
  return tryCards(word)?.length === 1;
}

export function joinWhere(
  words: readonly string[],
  belongTogether: (left: string, right: string) => boolean,
): string[] {
  const joined: string[] = [];
  words.forEach((word, at) => {
    joined.push(at > 0 && belongTogether(words[at - 1], word) ? `${joined.pop()} ${word}` : word);
  });
  return joined;
}

/** Each run of arguments that are one card each becomes one argument. */
export function joinSingleCards(args: readonly string[]): string[] {
  return joinWhere(args, (left, right) => isCardOrUnknown(left) && isCardOrUnknown(right));
}

/** The single cards that stand directly after the value of `--board` or `--dead`. */
export function looseCardsAfter(option: keyof typeof FLAGS, argv: readonly string[]): string[] {
  const [short, long] = FLAGS[option];
  return argv.flatMap((word, at) => {
    if (!word.startsWith(short) && !word.startsWith(long)) return [];
    const rest = argv.slice(at + (word === short || word === long ? 2 : 1));
    const end = rest.findIndex((next) => !isSingleCard(next));
    return end < 0 ? rest : rest.slice(0, end);
  });
}

/** For cards that stand after the value of a flag, and are read as `role`. */
export function looseCardsWarning(loose: string, option: keyof typeof FLAGS, role: string): string {
  return `${quote(loose)} is read as ${role}; for it to be part of --${option}, write those cards together`;
}

/** `-b Qh 7h 2c`: a board of one card is none, so it takes the loose cards after it from the command's arguments. */
export function joinLooseBoard(command: Command, argv: readonly string[]): void {
  const board: string | undefined = command.getOptionValue('board');
  if (board === undefined || !isSingleCard(board)) return;
  const loose = looseCardsAfter('board', argv);
  const args: string[] = command.processedArgs[0];
  for (const card of loose) args.splice(args.lastIndexOf(card), 1);
  command.setOptionValue('board', [board, ...loose].join(' '));
}
