import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, resolve } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import type { EquityOptions } from '../equity/query/options.js';
import { quote, RunoutError } from '../support/errors.js';
import { installedPackages } from './host/adapter.js';
import type { Way } from './host/runout.js';
import type { Contender } from './rounds.js';
import { Dropout, type Session } from './session.js';

const LONGEST_NAME = 32;

export interface Lineup {
  /** Where to look for the npm packages that have an adapter built in. */
  readonly folder: string;
  /** Paths of adapters. */
  readonly evaluators: readonly string[];
  /** Commands that speak the line protocol. */
  readonly peers: readonly string[];
}

function hosted(...args: string[]): string[] {
  return [process.execPath, createRequire(import.meta.url).resolve('#bench-host'), ...args];
}

/** Runout as a contender. `options` are added to each equity query. */
export function ourselves(name = 'runout', options: Partial<EquityOptions> = {}, way: Way = 'equity'): Contender {
  return { name, command: hosted('runout', JSON.stringify({ threads: 1, ...options }), way) };
}

/** Splits at spaces outside quotes. No shell is involved, and a backslash is itself, as Windows paths need. */
export function splitCommand(command: string): string[] {
  const openQuote = /["']/.exec(command.replace(/"[^"]*"|'[^']*'/g, ''));
  if (openQuote) throw new RunoutError('BAD_OPTION', `\`peer\` ${quote(command)} lacks a closing ${openQuote[0]}`);
  const words = parseArgsStringToArgv(command);
  if (!words[0]) throw new RunoutError('BAD_OPTION', "`peer` needs a command, such as 'python3 peer.py'");
  return words;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function adapterCommand(path: string): string[] {
  if (isFile(path)) return hosted('file', resolve(path));
  throw new RunoutError('BAD_PATH', `\`evaluator\` ${quote(path)} is not a file; give the path of an adapter module`);
}

function isModule(path: string): boolean {
  return /^\.[cm]?[jt]s$/i.test(extname(path));
}

/** A contender that the user named has to start, or the run would be wasted. */
async function introduce(session: Session, option: 'peer' | 'evaluator', text: string): Promise<Contender> {
  const command = option === 'peer' ? splitCommand(text) : adapterCommand(text);
  try {
    const { connection, name } = await session.connect(command);
    connection.close();
    return { name: (name || text).slice(0, LONGEST_NAME), command };
  } catch (error) {
    if (!(error instanceof Dropout)) throw error;
    let fault = `${error.message}; see "runout help bench"`;
    if (option === 'evaluator' && !isModule(text)) {
      fault =
        'is not a JavaScript module; give a program with `peer`, and see "runout help bench" for what it must answer';
    } else if (option === 'peer' && isModule(command[0])) {
      fault = `${error.message}; give an adapter module with \`evaluator\`, and put "node" before a script`;
    }
    throw new RunoutError('BAD_OPTION', `\`${option}\` ${quote(text)} ${fault}`, { option });
  }
}

function withDistinctNames(contenders: readonly Contender[]): Contender[] {
  const taken = new Set<string>();
  return contenders.map(({ name: wanted, command }) => {
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    taken.add(name);
    return { name, command };
  });
}

/** Runout first, then those that the user named, then the packages that are installed. */
export async function gatherContenders(session: Session, { folder, evaluators, peers }: Lineup): Promise<Contender[]> {
  const contenders = [ourselves()];
  for (const peer of peers) contenders.push(await introduce(session, 'peer', peer));
  for (const path of evaluators) contenders.push(await introduce(session, 'evaluator', path));
  for (const name of installedPackages(folder)) contenders.push({ name, command: hosted('package', name, folder) });
  return withDistinctNames(contenders);
}
