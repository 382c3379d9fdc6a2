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

/** Among other words, `12,500` may be one amount or two. */
const MAYBE_THOUSANDS = /^\p{Sc}?[1-9]\d{0,2}(,\d{3})+(\.\d+)?,?$/u;

/** Typed with commas, semicolons, spaces or lines between the amounts. */
function amounts(value: string, each: OptionSpec<number>): OptionSpec<readonly number[]> {
  const list = listOf(value, each);
  const readWord = (word: string, _: number, words: string[]): readonly number[] => {
    const bare = word.replace(/^,+|,+$/g, '');
    if (words.length > 1 && MAYBE_THOUSANDS.test(word)) {
      const remedy = `write ${bare.replaceAll(',', '')} for one, or put a space after each comma`;
      throw new RunoutError(
        'BAD_OPTION',
        `the comma in ${quote(bare)} may mark thousands or part two amounts; ${remedy}`,
      );
    }
    try {
      return list.read?.(bare) ?? [];
    } catch (error) {
      throw new RunoutError('BAD_OPTION', `cannot read ${quote(bare)}: ${messageOf(error)}`);
    }
  };
  return {
    ...list,
    read: (text) =>
      text
        .split(/[\s;]+/)
        .filter((word) => /[^,]/.test(word))
        .flatMap(readWord),
  };
}

export const STACKS = amounts('amounts', CHIPS);

export const PAYOUTS: OptionSpec<readonly number[]> = {
  ...amounts('prizes', { ...CHIPS, read: (text) => readAmount(text.replace(/%$/, '')) }),
  help: 'the prizes still to be paid, from first place down',
};

/** Refuses prizes that these stacks, which are those of everybody left in the tournament, cannot be playing for. */
export function checkPayouts(payouts: readonly number[], stacks: readonly number[]): void {
  const refuse = (message: string): never => {
    throw badOption('payouts', message);
  };
  const rise = payouts.findIndex((prize, place) => prize > payouts[place - 1]);
  if (rise > 0) {
    const fault = `place ${rise + 1} pays ${payouts[rise]} and place ${rise} only ${payouts[rise - 1]}`;
    refuse(`${fault}; list \`payouts\` from first place down`);
  }
  if (!(payouts[0] > 0)) refuse('`payouts` needs a first prize above 0, as in 50,30,20');
  const paid = payouts.findLastIndex((prize) => prize > 0) + 1;
  if (paid > stacks.length) {
    const remedy = 'give the stack of everybody who is left, and leave out the prizes that are paid already';
    refuse(`there are ${paid} \`payouts\` for ${stacks.length} ${stacks.length === 1 ? 'stack' : 'stacks'}; ${remedy}`);
  }
  if (paid * stacks.length > LARGEST_FIELD) {
    const size = `${grouped(stacks.length)} players with ${grouped(paid)} paid are too many`;
    const message = `${size}: players times prizes may be ${grouped(LARGEST_FIELD)} at most`;
    throw new RunoutError('TOO_LARGE', message, { option: 'payouts' });
  }
}
