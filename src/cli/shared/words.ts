// A shell splits `-b Qh 7h 2c` and `--keep top-pair+, draw` at their spaces, and commander would take the later words
// for arguments: more players. Here they are joined to their flag where that is sure, and refused where it is not.
import type { Command, Option } from 'commander';
import { BOARD_SIZE } from '../../cards/card.js';
import { cardCount } from '../../cards/parse.js';
import { isBoardWord } from '../../ranges/notation/board-words.js';
import { quote, RunoutError } from '../../support/errors.js';

/** A flag as it was typed, with the words that follow its value up to the next flag. */
interface TypedFlag {
  readonly option: Option;
  value: string;
  readonly after: string[];
}

const KEYWORD = /^(vs?\.?|versus|on)(\s|$)/i;

function refuse(message: string): never {
  throw new RunoutError('BAD_OPTION', message);
}

function isFlag(word: string): boolean {
  return /^--?[a-z]/i.test(word) || word === '--';
}

/** The option that a word names, and the value in the word itself, as in `--board=Qh7h2c` and `-bQh7h2c`. */
function optionIn(command: Command, word: string): { option?: Option; value?: string } {
  const [, name, value] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-[a-z])(.+)?$/is.exec(word) ?? [];
  return {
    option: name ? command.options.find(({ short, long }) => name === short || name === long) : undefined,
    value,
  };
}

function takes({ flags }: Option, ...values: string[]): boolean {
  return values.some((value) => flags.endsWith(`<${value}>`));
}

function parsed(option: Option, text: string, earlier?: unknown): unknown {
  return option.parseArg ? option.parseArg(text, earlier) : text;
}

function isValueOf(option: Option, text: string): boolean {
  try {
    parsed(option, text);
    return true;
  } catch {
    return false;
  }
}

/** A comma or "&" between two words makes them one value. */
function joinList(flag: TypedFlag): void {
  if (takes(flag.option, 'file', 'name')) return;
  while (flag.after.length > 0 && (/[,&]$/.test(flag.value) || /^[,&]/.test(flag.after[0]))) {
    flag.value += ` ${flag.after.shift()}`;
  }
}

/** A value of one card goes on card by card. Before the players only a board can, as it is never one card. */
function joinCards(flag: TypedFlag, followsArguments: boolean): void {
  const isBoard = flag.option.long === '--board';
  if (!takes(flag.option, 'cards') || cardCount(flag.value) !== 1 || !(isBoard || followsArguments)) return;
  const hasRoom = (): boolean => !isBoard || cardCount(flag.value) < BOARD_SIZE;
  while (hasRoom() && cardCount(flag.after[0] ?? '') === 1) flag.value += ` ${flag.after.shift()}`;
}

/** Whether the next word could be more of the value. Before the arguments, where the first one must stand, few are. */
function isInDoubt({ option, value, after }: TypedFlag, followsArguments: boolean): boolean {
  const [word] = after;
  if (word === undefined || KEYWORD.test(word)) return false;
  if (takes(option, 'cards')) {
    const count = cardCount(word);
    const fits = option.long !== '--board' || cardCount(value) + count <= BOARD_SIZE;
    return fits && (followsArguments ? count > 0 : count === 1);
  }
  if (!followsArguments) return takes(option, 'filter') && isBoardWord(word) && after.length > 1;
  return isValueOf(option, value + word) || isValueOf(option, `${value},${word}`);
}

function refuseLooseWord({ option, value, after: [word] }: TypedFlag): never {
  const together = (value + word).replaceAll(' ', '');
  const isList = !takes(option, 'cards') && /(s|filter)>$/.test(option.flags);
  const whole = isList ? `${value},${word}` : takes(option, 'file', 'command') ? `"${value} ${word}"` : together;
  refuse(
    `${quote(word)} may be part of ${option.long}; if so, write ${option.long} ${whole}; if not, put it before the flags`,
  );
}

/** The words after a command's name, with each flag's whole value in one word. */
export function gatherValues(command: Command, words: readonly string[]): string[] {
  // A loose word among paths is refused as a file that is missing.
  const takesPaths = /file|path/.test(command.registeredArguments[0]?.name() ?? '');
  const rest = [...words];
  const gathered: string[] = [];
  let followsArguments = false;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') return [...gathered, word, ...rest];
    const { option, value = option?.required ? nextValue(option, rest) : undefined } = optionIn(command, word);
    if (!option?.required || value === undefined) {
      followsArguments ||= !isFlag(word);
      gathered.push(word);
      continue;
    }
    const nextFlag = rest.findIndex(isFlag);
    const flag = { option, value, after: rest.splice(0, nextFlag < 0 ? rest.length : nextFlag) };
    joinList(flag);
    joinCards(flag, followsArguments);
    if (!takesPaths && isInDoubt(flag, followsArguments)) refuseLooseWord(flag);
    gathered.push(option.long as string, flag.value);
    rest.unshift(...flag.after);
  }
  return gathered;
}

function nextValue({ long, flags }: Option, rest: string[]): string | undefined {
  if (!/^(--[a-z][a-z-]*[a-z](=|$)|-[a-z]$)/i.test(rest[0] ?? '')) return rest.shift();
  const value = flags.slice(flags.indexOf('<'));
  return refuse(`${long} lacks its ${value}, as ${rest[0]} is a flag; if that is the value, write ${long}=${rest[0]}`);
}

/** Makes each flag refuse a second value that would take the place of its first. A flag that adds them up stays as it is. */
export function refuseDroppedValues(command: Command): void {
  const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  for (const option of command.options.filter(({ required, presetArg }) => required || presetArg !== undefined)) {
    const parse = option.parseArg ?? ((text: string): unknown => text);
    option.argParser((text, earlier: unknown) => {
      const value = parse(text, earlier);
      const isRepeated = command.getOptionValueSource(option.attributeName()) === 'cli';
      if (!isRepeated || isSame(value, earlier) || !isSame(value, parse(text, undefined))) return value;
      return refuse(
        `\`${option.attributeName()}\` is given twice, as ${quote(String(earlier))} and ${quote(text)}; give it once`,
      );
    });
  }
}
