// From the paths that a user gives to the files that they stand for.
// The calls are synchronous: over many small files they take a fraction of the time of the asynchronous ones.
import { existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { RunoutError } from '../support/errors.js';
import { causeOf, type Unread, unreadable } from './problem.js';

export const STANDARD_INPUT = '-';
export const MAX_FOLDER_DEPTH = 100;

export interface FoundFile {
  name: string;
  /** Undefined for standard input. */
  stats: Stats | undefined;
}

const HOME = /^~(?=[\\/]|$)/;
const WILDCARD = /[*?]/;

/** Windows shells pass `~` on as it is. A file that really has the name comes first. */
export function expandHome(path: string): string {
  return HOME.test(path) && !existsSync(path) ? join(homedir(), ...path.slice(1).split('\\')) : path;
}

/**
 * `paths` as a Unix shell would give them, with `~`, `*` and `?` expanded. Throws for one that names nothing, so that a
 * typing mistake is refused before any work is done.
 */
export async function expandPaths(paths: readonly string[]): Promise<string[]> {
  if (paths.indexOf(STANDARD_INPUT) !== paths.lastIndexOf(STANDARD_INPUT)) {
    throw new RunoutError('BAD_PATH', 'standard input can be read only once; give "-" once');
  }
  const found: string[][] = [];
  for (const path of paths.map(expandHome)) {
    found.push(WILDCARD.test(path) && !existsSync(path) ? await matchesOf(path) : [checked(path)]);
  }
  return found.flat();
}

async function matchesOf(path: string): Promise<string[]> {
  const { convertPathToPattern, glob } = await import('tinyglobby');
  // Sites put brackets in the names of their files, so only the two wildcards keep a meaning.
  const pattern = convertPathToPattern(path).replace(/\\([*?])/g, '$1');
  const matches = await glob(pattern, {
    absolute: isAbsolute(path),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  if (matches.length > 0) return matches.sort();
  throw new RunoutError('BAD_PATH', `no file matches the pattern "${path}"; check the path`);
}

function checked(path: string): string {
  try {
    if (path !== STANDARD_INPUT) statSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // These exist, and are reported in their turn.
    if (code === 'EACCES' || code === 'ELOOP') return path;
    throw new RunoutError('BAD_PATH', `cannot read "${path}": ${causeOf(error)}; check the path`, { cause: error });
  }
  return path;
}

/** The files at and under `paths`, each folder in the order of its names. Links are followed. */
export function* walk(paths: readonly string[]): Generator<FoundFile | Unread, void> {
  for (const path of paths) {
    if (path === STANDARD_INPUT) yield { name: path, stats: undefined };
    else yield* visit(path, 0, new Set());
  }
}

function* visit(name: string, depth: number, seenFolders: Set<string>): Generator<FoundFile | Unread, void> {
  let stats: Stats;
  let children: string[] = [];
  try {
    stats = statSync(name);
    if (stats.isDirectory()) {
      const { dev, ino } = statSync(name, { bigint: true });
      if (seenFolders.has(`${dev}:${ino}`)) {
        yield { name, reason: 'a link to a folder that is read already', failed: false };
        return;
      }
      if (depth > MAX_FOLDER_DEPTH) throw new Error(`folders are nested more than ${MAX_FOLDER_DEPTH} deep`);
      // Some network drives give every file the number 0.
      if (ino !== 0n) seenFolders.add(`${dev}:${ino}`);
      children = readdirSync(name).sort();
    }
  } catch (error) {
    yield unreadable(name, error);
    return;
  }
  if (stats.isDirectory()) for (const child of children) yield* visit(join(name, child), depth + 1, seenFolders);
  // A pipe that was named is meant to be read; one that lies in a folder would never end.
  else if (stats.isFile() || depth === 0) yield { name, stats };
  else yield { name, reason: 'not a regular file', failed: false };
}

/** The bytes on disk under `paths`, or undefined if one of them is a stream. Counting stops at `enough`. */
export function sizeOnDisk(paths: readonly string[], enough = Infinity): number | undefined {
  let size = 0;
  for (const file of walk(paths)) {
    if ('reason' in file) continue;
    if (!file.stats?.isFile()) return undefined;
    size += file.stats.size;
    if (size >= enough) break;
  }
  return size;
}
