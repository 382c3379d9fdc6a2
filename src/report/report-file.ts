import {
  accessSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { walk } from '../files/paths.js';
import { causeOf } from '../files/problem.js';
import { RunoutError } from '../support/errors.js';
import { PAGE_START } from './html/page.js';

export interface ReportFile {
  /** Puts the whole page in place, or leaves what was there. */
  write(page: string): void;
}

/**
 * Checks that a report can go to `path`; call it before the work starts.
 * `inputs` are the files, folders or `-` that the command reads: none is replaced, under any of its names.
 */
export function prepareReportFile(path: string, inputs: readonly string[]): ReportFile {
  const refusal = (cause: string): RunoutError =>
    new RunoutError('BAD_PATH', `cannot write the report to "${path}": ${cause}`);
  if (path === '' || path === '-' || /[\\/]$/.test(path)) throw refusal('give a file name, such as report.html');
  let target: string;
  let objection: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    target = existing ? realpathSync(path) : resolve(path);
    objection = existing && objectionTo(target, existing, inputs);
    // The separator makes it fail for a parent that is a file.
    if (!objection) accessSync(dirname(target) + sep, constants.W_OK);
    if (!objection && existing) accessSync(target, constants.W_OK);
  } catch (error) {
    throw refusal(`${causeOf(error)}; choose another place`);
  }
  if (objection) throw refusal(`${objection}; choose another name`);
  return { write: (page) => replaceFile(path, target, page) };
}

function objectionTo(target: string, stats: Stats, inputs: readonly string[]): string | undefined {
  if (!stats.isFile()) return stats.isDirectory() ? 'it is a folder' : 'it is not a regular file';
  const isReport = isEarlierReport(target);
  for (const file of walk(inputs)) {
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

function isEarlierReport(path: string): boolean {
  const start = Buffer.alloc(PAGE_START.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString() === PAGE_START;
}

function replaceFile(path: string, target: string, page: string): void {
  try {
    writeFileAtomic.sync(target, page);
  } catch (error) {
    throw new RunoutError('IO_ERROR', `cannot write the report to "${path}": ${causeOf(error)}`, { cause: error });
  }
}
