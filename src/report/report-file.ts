import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { expandHome, walk } from '../files/paths.js';
import { causeOf } from '../files/problem.js';
import { RunoutError } from '../support/errors.js';
import { PAGE_START } from './render/html.js';

export interface ReportFile {
  /** Puts the whole page in place, or leaves what was there. */
  write(page: string): void;
}

/**
 * Checks that a report can go to `path`; call it before the work starts.
 * `inputs` are the files, folders or `-` that the command reads: none is replaced, under any of its names.
 * With `ownStart`, the only file that is replaced is one that begins so.
 */
export function prepareReportFile(given: string, inputs: readonly string[], ownStart?: string): ReportFile {
  const path = expandHome(given);
  const refusal = (cause: string): RunoutError => new RunoutError('BAD_PATH', `cannot write "${path}": ${cause}`);
  if (path === '' || path === '-' || /[\\/]$/.test(path)) throw refusal('give a file name, such as report.html');
  if (/[*?]/.test(basename(path))) throw refusal('give a file name without a wildcard, such as report.html');
  let target: string;
  let objection: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    target = existing ? realpathSync(path) : resolve(path);
    objection = existing && objectionTo(target, existing, inputs, ownStart);
    // The separator makes it fail for a parent that is a file.
    if (!objection) accessSync(dirname(target) + sep, constants.W_OK);
    if (!objection && existing) accessSync(target, constants.W_OK);
  } catch (error) {
    throw refusal(`${causeOf(error)}; choose another place`);
  }
  if (objection) throw refusal(`${objection}; choose another name`);
  return { write: (page) => replaceFile(path, target, page) };
}

function objectionTo(target: string, stats: Stats, inputs: readonly string[], ownStart?: string): string | undefined {
  if (!stats.isFile()) return stats.isDirectory() ? 'it is a folder' : 'it is not a regular file';
  if (ownStart)
    return stats.size === 0 || startsWith(target, ownStart)
      ? undefined
      : 'a file of that name exists, and it is not a page that this command wrote';
  const isReport = startsWith(target, PAGE_START);
  for (const file of walk(inputs.map(expandHome))) {
    if ('reason' in file || !isSameFile(target, stats, file.name, file.stats)) continue;
    // An earlier report that merely lies in an input folder may be renewed.
    if (!isReport || inputs.includes(file.name)) return 'it is one of the inputs';
  }
  // `--report *.txt` must not cost the first of the files.
  const isPage = isReport || stats.size === 0 || /\.html?$/i.test(target);
  return isPage ? undefined : 'a file of that name exists, and it is not an HTML page';
}

/** `otherStats` is undefined for standard input. */
function isSameFile(path: string, stats: Stats, otherPath: string, otherStats: Stats | undefined): boolean {
  const other = otherStats ?? fstatSync(0);
  // Some network drives give every file the number 0.
  if (stats.ino === 0) return otherStats !== undefined && realpathSync(otherPath) === path;
  return stats.dev === other.dev && stats.ino === other.ino;
}

function startsWith(path: string, text: string): boolean {
  const start = Buffer.alloc(text.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString() === text;
}

/** The page is written beside its place and then moved there, so a full disk costs the new page and not the old. */
function replaceFile(path: string, target: string, page: string): void {
  const draft = `${target}.${randomUUID().slice(0, 8)}`;
  try {
    const file = openSync(draft, 'wx', statSync(target, { throwIfNoEntry: false })?.mode);
    try {
      writeFileSync(file, page);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new RunoutError('IO_ERROR', `cannot write "${path}": ${causeOf(error)}`, { cause: error });
  }
}
