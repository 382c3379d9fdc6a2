import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderPage } from '../../src/report/render/html.js';
import { prepareReportFile } from '../../src/report/report-file.js';
import { scratchFolder } from '../helpers/cli.js';

const PAGE = renderPage({ title: 'A report', body: 'text' });

function folderWithInput() {
  const folder = scratchFolder();
  const at = (...names) => join(folder, ...names);
  mkdirSync(at('hands'));
  writeFileSync(at('hands', 'a.html'), 'precious');
  return at;
}

test('writes a new file, renews it, and leaves nothing else behind', () => {
  const at = folderWithInput();
  for (const page of [PAGE, `${PAGE} again`]) {
    prepareReportFile(at('hands', 'report.html'), [at('hands')]).write(page);
    expect(readFileSync(at('hands', 'report.html'), 'utf8')).toBe(page);
  }
  expect(readdirSync(at('hands'))).toEqual(['a.html', 'report.html']);
});

test('never replaces an input, by any of its names', () => {
  const at = folderWithInput();
  const input = at('hands', 'a.html');
  symlinkSync(input, at('soft.html'));
  linkSync(input, at('hard.html'));
  symlinkSync(at('hands'), at('linked'));
  for (const target of [input, at('soft.html'), at('hard.html'), at('linked', 'a.html')]) {
    for (const source of [input, at('soft.html'), at('hands'), at('linked')]) {
      expect(() => prepareReportFile(target, [source])).toThrow('one of the inputs');
    }
  }
});

test('refuses a target that cannot be a report', () => {
  const at = folderWithInput();
  writeFileSync(at('notes.txt'), 'precious');
  symlinkSync(at('loop.html'), at('loop.html'));
  expect(() => prepareReportFile(at('notes.txt'), [])).toThrow('not an HTML page');
  expect(() => prepareReportFile(at('hands'), [])).toThrow('it is a folder');
  expect(() => prepareReportFile(at('missing', 'report.html'), [])).toThrow('no such file or folder');
  expect(() => prepareReportFile(at('notes.txt', 'report.html'), [])).toThrow('no such file or folder');
  expect(() => prepareReportFile(at('loop.html'), [])).toThrow('back to itself');
  expect(() => prepareReportFile('-', [])).toThrow('file name');
});

test('writes through a link to an earlier report', () => {
  const at = folderWithInput();
  writeFileSync(at('old'), PAGE);
  symlinkSync(at('old'), at('latest.html'));
  prepareReportFile(at('latest.html'), []).write('new');
  expect(readFileSync(at('old'), 'utf8')).toBe('new');
});

test('a write that fails leaves no part of the page', () => {
  const at = folderWithInput();
  const report = prepareReportFile(at('hands', 'report.html'), []);
  mkdirSync(at('hands', 'report.html'));
  expect(() => report.write(PAGE)).toThrow(expect.objectContaining({ code: 'IO_ERROR' }));
  expect(readdirSync(at('hands'))).toEqual(['a.html', 'report.html']);
});
