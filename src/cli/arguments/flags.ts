import { InvalidArgumentError, Option } from 'commander';
import { BREAKDOWNS } from '../../engines/core/breakdown-kinds.js';
import { GAME_NAMES, gameNamed } from '../../evaluator/games.js';
import { commaRemedy, typedFraction, typedNumber } from '../../support/typed-number.js';

export type Format = 'table' | 'json' | 'jsonl' | 'csv';

export const HISTORY_PATHS = 'files, folders, .zip or .gz archives, or - for standard input';
export const GAME_BY_HAND = 'the game (default: omaha for players with 4 to 6 cards, else holdem)';

/** Takes one of `choices`, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
  });
}

/** The first choice is the default. */
export function formatOption(choices: readonly string[] = ['table', 'json', 'csv']): Option {
  return choiceOption('-f, --format <format>', 'output format', choices).default(choices[0]);
}

/** `--json` sets `format`, and so leaves no flag of its own behind. */
export function jsonOption(): Option {
  return Object.assign(new Option('--json', 'the same as --format json').preset('json'), {
    attributeName: () => 'format',
  });
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding of the files read, such as windows-1251');
}

/** The name is handed on as it was typed, since `plo5` also says how many cards a hand has. */
export function gameOption(description = 'the game (default: holdem)'): Option {
  return new Option('-g, --game <game>', `${description}; also nlhe, 6+, plo, plo5, plo8`)
    .choices(GAME_NAMES)
    .argParser((name) => {
      if (gameNamed(name)) return name;
      throw new InvalidArgumentError(`Allowed choices are ${GAME_NAMES.join(', ')}.`);
    });
}

export function tripsOption(): Option {
  return new Option('--trips-beat-straight', 'short deck: three of a kind beats a straight');
}

/** Given twice, a list of cards grows rather than losing its first part. */
function moreCards(cards: string, earlier: string | undefined): string {
  return earlier ? `${earlier} ${cards}` : cards;
}

export function boardOption(): Option {
  return new Option('-b, --board <cards>', 'the flop, turn or river, such as Ks9h4h').argParser(moreCards);
}

export function deadOption(): Option {
  return new Option('-d, --dead <cards>', 'cards that are out of the deck').argParser(moreCards);
}

export function threadsOption(): Option {
  return new Option('-j, --threads <n>', 'most threads to use (default: one for each core)').argParser(wholeNumber);
}

export function seedOption(): Option {
  return new Option('--seed <seed>', 'a whole number, or "random" (default: 1)').argParser((text) =>
    text === 'random' ? text : wholeNumber(text),
  );
}

export function byOption(): Option {
  return new Option('--by <kinds>', 'break equity down by one or several')
    .choices(BREAKDOWNS)
    .argParser(moreBreakdowns);
}

/** A list with commas, which can be given more than once. */
export function moreItems(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

function moreBreakdowns(text: string, earlier: string[] = []): string[] {
  const kinds = moreItems(text.toLowerCase(), earlier);
  if (kinds.every((kind) => (BREAKDOWNS as readonly string[]).includes(kind))) return kinds;
  throw new InvalidArgumentError(`There is no breakdown by that; use ${BREAKDOWNS.join(', ')}.`);
}

function checked(value: number, text: string): number {
  if (Number.isFinite(value)) return value;
  throw new InvalidArgumentError(`Give a number, such as 2.5${commaRemedy(text)}.`);
}

export function decimalNumber(text: string): number {
  return checked(typedNumber(text, 'measure'), text);
}

/** `0.0001` or `0.01%`. */
export function fraction(text: string): number {
  return checked(typedFraction(text), text);
}

export function wholeNumber(text: string): number {
  const value = typedNumber(text, 'count');
  if (Number.isSafeInteger(value) && value >= 0) return value;
  if (value > Number.MAX_SAFE_INTEGER) throw new InvalidArgumentError(`The limit is ${Number.MAX_SAFE_INTEGER}.`);
  throw new InvalidArgumentError(
    `Give a whole number, 0 or more${text.includes(',') ? ', with no decimal comma' : ''}.`,
  );
}

/** The text that ends a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
