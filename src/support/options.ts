import { closestMatch } from 'leven';
import { quote, RunoutError } from './errors.js';

/** For each option, the kinds of value that it takes: results of `typeof`, `array`, `null` or `AbortSignal`. */
export type OptionKinds<Options> = Readonly<Record<keyof Options, readonly string[]>>;

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'array';
  return typeof value === 'object' && 'aborted' in value ? 'AbortSignal' : typeof value;
}

/** The one of `names` that `typed` is a slip for, whatever its letter case, hyphens and underscores. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');
  const bareNames = names.map(bare);
  const nearest = closestMatch(bare(typed), bareNames, { maxDistance: typed.length > 3 ? 2 : 1 });
  return nearest === undefined ? undefined : names[bareNames.indexOf(nearest)];
}

function unknownOption(option: string, names: readonly string[]): RunoutError {
  const nearest = nearestName(option, names);
  const remedy = nearest ? `did you mean ${quote(nearest)}?` : `the options are ${names.join(', ')}`;
  return new RunoutError('BAD_OPTION', `there is no option ${quote(option)}; ${remedy}`, { option });
}

/** Guards the library against callers without types: refuses an unknown option, and a value of a wrong kind. */
export function checkOptions<Options>(options: Options, kinds: OptionKinds<Options>): void {
  if (kindOf(options) !== 'object') {
    const known = Object.keys(kinds).join(', ');
    throw new RunoutError('BAD_OPTION', `options must be an object, not ${kindOf(options)}; the options are ${known}`);
  }
  for (const option in options) {
    const value = options[option];
    if (value === undefined) continue;
    if (!Object.hasOwn(kinds, option)) throw unknownOption(option, Object.keys(kinds));
    if (kinds[option].includes(kindOf(value))) continue;
    const message = `\`${option}\` must be of type ${kinds[option][0]}, not ${kindOf(value)}`;
    throw new RunoutError('BAD_OPTION', message, { option });
  }
}
