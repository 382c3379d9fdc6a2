// From the description of an option to its flag, and the flags that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { EQUITY_OPTIONS } from '../../equity/query/options.js';
import { flagOf, RunoutError } from '../../support/errors.js';
import { type OptionSpec, oneOf, readCount, readDecimal } from '../../support/options.js';

export type Format = 'table' | 'json' | 'jsonl' | 'csv';

export const HISTORY_PATHS = 'files, folders, .zip or .gz archives, or - for standard input';

/** A reader of typed text for commander, which names the flag and the text before the remedy. */
function parserOf<Value>(read: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof RunoutError)) throw error;
      throw new InvalidArgumentError(`${error.message[0].toUpperCase()}${error.message.slice(1)}.`);
    }
  };
}

export const wholeNumber = parserOf(readCount);
export const decimalNumber = parserOf(readDecimal);

function flagFor(name: string, { short, value, help, group, choices, read = String, join }: OptionSpec): Option {
  const option = new Option(`${short ? `-${short}, ` : ''}${flagOf(name)}${value ? ` <${value}>` : ''}`, help);
  if (group) option.helpGroup(group);
  if (choices) option.choices(choices);
  if (!value) return option;
  const parse = parserOf(read);
  return option.argParser((text, earlier) =>
    join && earlier !== undefined ? join(earlier, parse(text)) : parse(text),
  );
}

/** Adds the flag of each option in a table that has help. */
export function addFlags(command: Command, table: Readonly<Record<string, OptionSpec>>): Command {
  for (const [name, spec] of Object.entries(table)) if (spec.help) command.addOption(flagFor(name, spec));
  return command;
}

/** A flag of `equity`, for another command. */
export function sharedFlag(name: keyof typeof EQUITY_OPTIONS, help = EQUITY_OPTIONS[name].help): Option {
  return flagFor(name, { ...EQUITY_OPTIONS[name], help, group: undefined });
}

/** Takes one of `choices`, in any letter case. */
export function choiceFlag(name: string, value: string, help: string, choices: readonly string[]): Option {
  return flagFor(name, { ...oneOf(value, choices), help });
}

/** Adds `--format`, whose first choice is the default, and `--json`, which sets `format` too. */
export function addFormats(command: Command, choices: readonly string[] = ['table', 'json', 'csv']): Command {
  const format = flagFor('format', { ...oneOf('format', choices), short: 'f', help: 'output format' });
  const json = new Option('--json', 'the same as --format json').preset('json');
  command.addOption(format.default(choices[0]));
  return choices.includes('json') ? command.addOption(Object.assign(json, { attributeName: () => 'format' })) : command;
}

export function encodingFlag(): Option {
  return new Option('--encoding <name>', 'the encoding of the files read, such as windows-1251');
}

/** For a flag whose values add up when it is given again. */
export function repeated<Value>(read: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, read(text)];
}

/** The text that ends a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
