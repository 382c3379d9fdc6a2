// The options that take lists of chips and of prizes, for every call that has them, and their limits.
import { messageOf, quote, RunoutError } from '../support/errors.js';
import { amount, badOption, listOf, type OptionSpec, readAmount } from '../support/options.js';
import { grouped } from '../support/text.js';

/** Sums of such amounts are still exact to a chip. */
const GREATEST_AMOUNT = 1e15;
/** Players times prizes. The time that ICM takes grows a little faster than that, to a few seconds here. */
const LARGEST_FIELD = 2_000_000;
/** The combos that gain are listed one by one in Omaha, and each needs samples of its own. */
export const MOST_DECIDED_COMBOS = 30_000;
/** A sampled gain is in doubt within this many standard errors of 0. */
export const DOUBT_ERRORS = 3;

export const CHIPS = amount('an amount from 0 to 1e15', (value) => value >= 0 && value <= GREATEST_AMOUNT);

/** Among other words, `12,500` and `12,5` may each be one amount or two. */
const MAYBE_ONE_AMOUNT = /^\p{Sc}?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+(,)\d\d?),?$/u;
/** `12,500,8,250` is more likely two amounts than four. */
const PAIRS = /^[1-9]\d?,\d{3}(,[1-9]\d?,\d{3})+$/;
/** `12 500`, where commas, semicolons or lines already part the amounts. */
const SPACED_THOUSANDS = /^\p{Sc}?[1-9]\d{0,2}(\s\d{3})+$/u;

function refuse(message: string): never {
  throw new RunoutError('BAD_OPTION', message);
}

function refuseComma(doubtful: string, isDecimal = false): never {
  const [meaning, one] = isDecimal ? ['be a decimal comma', '.'] : ['mark thousands', ''];
  const remedy = `write ${doubtful.replaceAll(',', one)} for one, or put a space after each comma`;
  refuse(`the comma in ${quote(doubtful)} may ${meaning} or part two amounts; ${remedy}`);
}

/** Beside a big blind of 400, `12,500` is more likely one stack than a stack of 12 and another. */
export function checkThousands(text: string, blinds: number | readonly number[] = 1): void {
  const bigBlind = Math.max(...[blinds].flat());
  for (const [, doubtful, thousands] of text.matchAll(/(?<![\d.])(?=(([1-9]\d{0,2}),\d{3})(?![\d.]))/g)) {
    if (10 * Number(thousands) < bigBlind) refuseComma(doubtful);
  }
}

/** Refuses a text that would be split into other amounts than those meant. */
function checkSeparators(text: string, words: readonly string[]): void {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length > 1 && lines.every((line, at) => /^\s*(\d+)[.):]?[\s,;]+\S/.exec(line)?.[1] === String(at + 1))) {
    refuse('the lines are numbered 1, 2 and so on; leave those numbers out, and give the amounts alone');
  }
  const parts = text.split(/[\r\n;]|,\s/).map((part) => part.trim());
  const spaced = parts.filter(Boolean).length > 1 && parts.find((part) => SPACED_THOUSANDS.test(part));
  if (spaced) {
    const remedy = `write ${spaced.replace(/\s/g, '')} for one, or put a comma before each space`;
    refuse(`the space in ${quote(spaced)} may mark thousands or part two amounts; ${remedy}`);
  }
  for (const word of words) {
    const bare = word.replace(/,$/, '');
    const [isOne, decimalComma] = (words.length > 1 && MAYBE_ONE_AMOUNT.exec(word)) || [];
    const pairs = PAIRS.test(bare) ? Array.from(bare.matchAll(/(\d+),(\d+)/g)) : [];
    const doubtful = isOne ? bare : pairs.find(([, left, right]) => 10 * Number(left) < Number(right))?.[0];
    if (doubtful) refuseComma(doubtful, Boolean(decimalComma));
  }
}

/** Typed with commas, semicolons, spaces or lines between the amounts. */
function amounts(value: string, each: OptionSpec<number>): OptionSpec<readonly number[]> {
  const list = listOf(value, each);
  const readWord = (word: string): readonly number[] => {
    const bare = word.replace(/^,+|,+$/g, '');
    try {
      return list.read?.(bare) ?? [];
    } catch (error) {
      return refuse(`cannot read ${quote(bare)}: ${messageOf(error)}`);
    }
  };
  const read = (text: string): number[] => {
    const words = text.split(/[\s;]+/).filter((word) => /[^,]/.test(word));
    checkSeparators(text, words);
    return words.flatMap(readWord);
  };
  return { ...list, read };
}

export const STACKS = amounts('amounts', CHIPS);

export const PAYOUTS: OptionSpec<readonly number[]> = {
  ...amounts('prizes', { ...CHIPS, read: (text) => readAmount(text.replace(/%$/, '')) }),
  help: 'the prizes still to be paid, from first place down',
};

/** Refuses prizes that these stacks, which are those of everybody left in the tournament, cannot be playing for. */
export function checkPayouts(payouts: readonly number[], stacks: readonly number[]): void {
  const refusePayouts = (message: string): never => {
    throw badOption('payouts', message);
  };
  const rise = payouts.findIndex((prize, place) => prize > payouts[place - 1]);
  if (rise > 0) {
    const fault = `place ${rise + 1} pays ${payouts[rise]} and place ${rise} only ${payouts[rise - 1]}`;
    refusePayouts(`${fault}; list \`payouts\` from first place down`);
  }
  if (!(payouts[0] > 0)) refusePayouts('`payouts` needs a first prize above 0, as in 50,30,20');
  const paid = payouts.findLastIndex((prize) => prize > 0) + 1;
  if (paid > stacks.length) {
    const remedy = 'give the stack of everybody who is left, and leave out the prizes that are paid already';
    refusePayouts(
      `there are ${paid} \`payouts\` for ${stacks.length} ${stacks.length === 1 ? 'stack' : 'stacks'}; ${remedy}`,
    );
  }
  if (paid * stacks.length > LARGEST_FIELD) {
    const size = `${grouped(stacks.length)} players with ${grouped(paid)} paid are too many`;
    const message = `${size}: players times prizes may be ${grouped(LARGEST_FIELD)} at most`;
    throw new RunoutError('TOO_LARGE', message, { option: 'payouts' });
  }
}
