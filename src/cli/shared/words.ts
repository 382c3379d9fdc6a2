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
const LONE_AMOUNT = /^\p{Sc}?[\d.]+[km%]?$/iu;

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

function isList({ flags }: Option): boolean {
  return /(s|filter)>$/.test(flags) && !flags.endsWith('<cards>') && !flags.endsWith('<seconds>');
}

/** As long as the board before it, and so a second board as well as a hand. */
function isSecondBoard({ option, value, after }: TypedFlag): boolean {
  return option.long === '--board' && cardCount(value) > 2 && cardCount(after[0]) === cardCount(value);
}

/** After the arguments, any word that could be more of the value is in doubt. */
function mayGoOn(flag: TypedFlag): boolean {
  const { option, value, after } = flag;
  const [word] = after;
  if (!takes(option, 'cards')) return isValueOf(option, value + word) || isValueOf(option, `${value},${word}`);
  const fits = option.long !== '--board' || cardCount(value) + cardCount(word) <= BOARD_SIZE;
  return cardCount(word) > 0 && (fits || isSecondBoard(flag));
}

/**
 * Before the arguments, the next word is as a rule the first of them. It is in doubt only if it is written as the value
 * is, and the command has enough arguments without it.
 */
function looksLikeMore(flag: TypedFlag, hasSpareArgument: boolean): boolean {
  const { option, value, after } = flag;
  const [word] = after;
  if (takes(option, 'cards')) {
    const isNextHand = option.long === '--dead' && cardCount(word) === cardCount(value);
    return mayGoOn(flag) && (cardCount(word) === 1 || (isNextHand && hasSpareArgument));
  }
  if (!hasSpareArgument) return false;
  if (takes(option, 'filter')) return isBoardWord(word) || isBoardWord(`${value}-${word}`);
  if (!takes(option, 'amounts', 'prizes', 'blinds') || !LONE_AMOUNT.test(word)) return false;
  return LONE_AMOUNT.test(value) || after.some((later) => /\d,\d/.test(later));
}

function wholeValue(flag: TypedFlag): string {
  const { option, value, after } = flag;
  const [word] = after;
  if (isSecondBoard(flag)) return `${value} --board ${word}`;
  if (takes(option, 'filter') && isBoardWord(`${value}-${word}`)) return `${value}-${word}`;
  if (isList(option) && after.every((later) => LONE_AMOUNT.test(later))) return [value, ...after].join();
  if (isList(option) || takes(option, 'spot=range')) return `${value},${word}`;
  if (takes(option, 'file', 'command', 'spot')) return `"${[value, ...after].join(' ')}"`;
  return (value + word).replaceAll(' ', '');
}

function refuseLooseWord(flag: TypedFlag): never {
  const { long } = flag.option;
  const remedy = `if so, write ${long} ${wholeValue(flag)}; if not, put it before the flags`;
  refuse(`${quote(flag.after[0])} may be part of ${long}; ${remedy}`);
}

/** Whether a command would have enough of these arguments with one fewer. */
function hasSpare(command: Command, words: readonly string[]): boolean {
  const boardAt = words.findIndex((word) => /^on$/i.test(word));
  const whole = words
    .slice(0, boardAt < 0 ? undefined : boardAt)
    .filter((word) => !KEYWORD.test(word) && !word.endsWith(','));
  return whole.length > (command.name() === 'equity' ? 2 : 1);
}

/** The words after a command's name, with each flag's whole value in one word. */
export function gatherValues(command: Command, words: readonly string[]): string[] {
  // A loose word among paths is refused as a file that is missing.
  const takesPaths = /file|path/.test(command.registeredArguments[0]?.name() ?? '');
  const rest = [...words];
  const gathered: string[] = [];
  const args: string[] = [];
  let beforeArguments: TypedFlag | undefined;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') return [...gathered, word, ...rest];
    const { option, value = option?.required ? nextValue(option, rest) : undefined } = optionIn(command, word);
    if (!option?.required || value === undefined) {
      if (!isFlag(word)) args.push(word);
      gathered.push(word);
      continue;
    }
    const nextFlag = rest.findIndex(isFlag);
    const flag = { option, value, after: rest.splice(0, nextFlag < 0 ? rest.length : nextFlag) };
    joinList(flag);
    joinCards(flag, args.length > 0);
    if (!takesPaths && flag.after.length > 0 && (takes(option, 'spot') || !KEYWORD.test(flag.after[0]))) {
      if (args.length === 0) beforeArguments = flag;
      else if (mayGoOn(flag)) refuseLooseWord(flag);
    }
    gathered.push(option.long as string, flag.value);
    rest.unshift(...flag.after);
  }
  if (beforeArguments && looksLikeMore(beforeArguments, hasSpare(command, args))) refuseLooseWord(beforeArguments);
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
