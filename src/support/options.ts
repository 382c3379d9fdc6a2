// How an option is described, once, for the library, the command line and the rows of `batch`.
import { closestMatch } from 'leven';
import { quote, RunoutError } from './errors.js';

export interface OptionSpec<Value = unknown> {
  /** What the library takes: results of `typeof`, or `array`, `null` or `AbortSignal`. */
  readonly kinds: readonly string[];
  /** The values that are allowed, and the words that finish "must be …". */
  readonly allowed?: { holds(value: Value): boolean; readonly words: string };
  /** From typed text to a value. Throws a `RunoutError` that says what to type. */
  read?(text: string): Value;
  /** Where the flag may be given again, its values together. */
  join?(earlier: Value, later: Value): Value;
  /** For help and completion. */
  readonly choices?: readonly string[];
  /** An option with help is a flag and a key of a JSON row. */
  readonly help?: string;
  /** What help calls the value, such as `amount`. A switch has none. */
  readonly value?: string;
  readonly short?: string;
  /** The heading that help lists it under. */
  readonly group?: string;
  /** It is a column of CSV too. Not for an everyday word such as `time`, which people's own columns are called. */
  readonly isColumn?: boolean;
  /** It is a flag of `batch` too, for the rows that give no value. */
  readonly isForAllRows?: boolean;
}

export type OptionTable<Options> = { readonly [Name in keyof Options]-?: OptionSpec<NonNullable<Options[Name]>> };

/** For a call whose options need no more than a check of their kinds. */
export type OptionKinds<Options> = Readonly<Record<keyof Options, readonly string[]>>;

function kindOf(value: unknown): string {
  if (typeof value !== 'object') return typeof value;
  if (value === null) return 'null';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'array';
  return 'aborted' in value ? 'AbortSignal' : 'object';
}

/** A name without its letter case, spaces, hyphens and underscores. */
export function bareName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, '');
}

/** The one of `names` that `typed` is most likely a slip for. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const bareNames = names.map(bareName);
  const nearest = closestMatch(bareName(typed), bareNames, { maxDistance: typed.length > 3 ? 2 : 1 });
  return nearest === undefined ? undefined : names[bareNames.indexOf(nearest)];
}

export function badOption(option: string, message: string): RunoutError {
  return new RunoutError('BAD_OPTION', message, { option });
}

function unknownOption(option: string, names: readonly string[]): RunoutError {
  const nearest = nearestName(option, names);
  const remedy = nearest ? `did you mean ${quote(nearest)}?` : `the options are ${names.join(', ')}`;
  return badOption(option, `there is no option ${quote(option)}; ${remedy}`);
}

/** Of a list, its first item that is not allowed. */
function shownValue(value: unknown, holds: (value: unknown) => boolean): string {
  const at = Array.isArray(value) ? value.findIndex((item) => !holds([item])) : -1;
  const fault = at < 0 ? value : (value as unknown[])[at];
  if (ArrayBuffer.isView(fault)) return 'a typed array';
  const shown =
    typeof fault === 'string' || (typeof fault === 'object' && fault) ? quote(String(fault)) : String(fault);
  return at < 0 ? shown : `the ${kindOf(fault)} ${shown} at index ${at}`.replace(/^the (null|undefined) /, '');
}

/** Refuses an unknown option, a value of a wrong kind, and one that is not allowed. */
export function checkOptions<Options>(options: Options, table: OptionTable<Options> | OptionKinds<Options>): void {
  if (kindOf(options) !== 'object') {
    const known = Object.keys(table).join(', ');
    throw new RunoutError('BAD_OPTION', `options must be an object, not ${kindOf(options)}; the options are ${known}`);
  }
  for (const option in options) {
    const value = options[option];
    if (value === undefined) continue;
    if (!Object.hasOwn(table, option)) throw unknownOption(option, Object.keys(table));
    const entry = table[option] as OptionSpec | readonly string[];
    const { kinds, allowed }: OptionSpec = 'kinds' in entry ? entry : { kinds: entry };
    if (!kinds.includes(kindOf(value))) {
      throw badOption(option, `\`${option}\` must be of type ${kinds[0]}, not ${kindOf(value)}`);
    }
    if (allowed && !allowed.holds(value)) {
      throw badOption(option, `\`${option}\` must be ${allowed.words}, not ${shownValue(value, allowed.holds)}`);
    }
  }
}

// Numbers as people type them.

const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
/** `1,500` is one and a half in much of the world. */
const GROUPED_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;
/** `1.000.000`, `1 000` and `1'000` can only be grouped. */
const GROUPED_OTHERWISE = /^[1-9]\d{0,2}((\.\d{3}){2,}|([\s'’]\d{3})+)$/;
/** `2.000` is two thousand in much of the world, and nobody else writes that last zero. */
const POINT_OR_GROUP = /^[1-9]\d{0,2}\.\d\d0$/;
const PLAIN = /^[+-]?(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const POWERS_OF_TEN: Readonly<Record<string, string>> = { k: 'e3', m: 'e6' };

function refuse(message: string): never {
  throw new RunoutError('BAD_OPTION', message);
}

/** Reads `2.5`, `2,5`, `1e6`, `1_000` and `1,000,000`, and `1,000` only where it has to be a thousand. Else NaN. */
function numberIn(text: string, isGrouped = false, exponent = ''): number {
  if (!isGrouped && GROUPED_OR_DECIMAL.test(text)) return Number.NaN;
  if (GROUPED_OTHERWISE.test(text)) return Number(text.replace(/\D/g, '') + exponent);
  const plain = text.replace(/,/g, GROUPED.test(text) ? '' : '.') + exponent;
  return PLAIN.test(plain) ? Number(plain.replaceAll('_', '')) : Number.NaN;
}

/** Also reads `1.5k` and `2m`. */
function scaledNumberIn(text: string, isGrouped: boolean): number {
  if (POINT_OR_GROUP.test(text)) {
    refuse(`a point can be a decimal point or mark thousands, so write ${Number(text)} or ${text.replace('.', '')}`);
  }
  const exponent = POWERS_OF_TEN[text.slice(-1).toLowerCase()];
  return exponent ? numberIn(text.slice(0, -1), false, exponent) : numberIn(text, isGrouped);
}

function finite(value: number, text: string, examples: string): number {
  if (Number.isFinite(value)) return value;
  const commas = text.includes(',') ? '; a comma can be a decimal comma or mark thousands, so write 1.5 or 1500' : '';
  return refuse(`give a number, such as ${examples}${commas}`);
}

export function readDecimal(text: string): number {
  return finite(numberIn(text), text, '2.5');
}

export function readFraction(text: string): number {
  const value = text.endsWith('%') ? numberIn(text.slice(0, -1).trim()) / 100 : numberIn(text);
  return finite(value, text, '0.001 or 0.1%');
}

/** After a dollar or a pound sign, a comma before three digits marks thousands. */
export function readAmount(text: string): number {
  if (/bbs?$/i.test(text)) refuse('leave "bb" out, and give all amounts in one unit');
  if (text.endsWith('%')) refuse('give the amount itself, not a percentage');
  const bare = text.trim().replace(/^\p{Sc}\s*|\s*\p{Sc}$/u, '');
  return finite(scaledNumberIn(bare, /^[$£]/.test(text)), text, '150, $150 or 1.5k');
}

export function readCount(text: string): number {
  const value = scaledNumberIn(text, true);
  if (Number.isSafeInteger(value) && value >= 0) return value;
  if (value > Number.MAX_SAFE_INTEGER) refuse(`the limit is ${Number.MAX_SAFE_INTEGER}`);
  return refuse(`give a whole number, 0 or more${text.includes(',') ? ', with no decimal comma' : ''}`);
}

function readSwitch(text: string): boolean {
  if (/^(true|yes|1|false|no|0)$/i.test(text)) return /^[ty1]/i.test(text);
  return refuse('give true or false');
}

// The types of value. An entry of a table spreads one, and adds its help.

export const SWITCH: OptionSpec<boolean> = { kinds: ['boolean'], read: readSwitch };

function numberType(value: string, read: (text: string) => number) {
  return (words: string, holds: (value: number) => boolean): OptionSpec<number> => ({
    kinds: ['number'],
    value,
    read,
    allowed: { words, holds: (number) => Number.isFinite(number) && holds(number) },
  });
}

export const amount = numberType('amount', readAmount);
export const decimal = numberType('number', readDecimal);
export const fraction = numberType('fraction', readFraction);

export function count(least: number, most = Number.MAX_SAFE_INTEGER): OptionSpec<number> {
  const span = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
  const holds = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most;
  return numberType('n', readCount)(`a whole number${span}`, holds);
}

/** Typed in any letter case. */
export function oneOf<Choice extends string>(value: string, choices: readonly Choice[]): OptionSpec<Choice> {
  const words = `one of ${choices.join(', ')}`;
  return {
    kinds: ['string'],
    value,
    choices,
    allowed: { words, holds: (choice) => choices.includes(choice) },
    read: (text) => choices.find((choice) => choice === text.toLowerCase()) ?? refuse(`use ${words}`),
  };
}

/** Typed with commas between its items, and longer each time that its flag is given. */
export function listOf<Item>(
  value: string,
  { kinds, allowed, choices, read }: OptionSpec<Item>,
): OptionSpec<readonly Item[]> {
  const isItem = (item: Item): boolean => kinds.includes(kindOf(item)) && (allowed?.holds(item) ?? true);
  const readItem = (text: string): Item => {
    if (kinds[0] === 'number' && /^0\d/.test(text)) refuse('commas separate the numbers, so write 1000 for 1,000');
    return read ? read(text) : (text as Item);
  };
  return {
    kinds: ['array'],
    value,
    choices,
    allowed: {
      words: `a list in which each is ${allowed?.words ?? 'text'}`,
      // Spreading shows the holes of a sparse list.
      holds: (list) => (Array.isArray(list) ? [...list] : [list]).every(isItem),
    },
    read: (text) => text.split(',').map((item) => readItem(item.trim())),
    join: (earlier, later) => [...earlier, ...later],
  };
}

/** Unlike `instanceof`, this also knows typed arrays from another frame or context. */
export function isArrayOf(kind: string, array: unknown): boolean {
  return ArrayBuffer.isView(array) && (array as Uint8Array)[Symbol.toStringTag] === kind;
}
