// Runs the examples in the README and docs/. A `console` block is commands with their output. A command exits with 0,
// with 2 if it shows an error, or as `# exits N` says. A `ts` block is a program, in which a comment after each
// console.log gives the first thing that it prints. `…` stands for what is left out. A page's examples share a folder.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'rolldown/utils';
import { expect, it } from 'vitest';
import { CLI, ROOT, scratchFolder } from '../helpers/cli.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function patternOf(output) {
  const line = (text) => (text === '…' ? '(?:.*\\n)*' : `${escaped(text)}\\n`);
  return new RegExp(`^${output.map(line).join('')}$`);
}

function runCommands(block, cwd) {
  for (const example of block.split(/^\$ /m).slice(1)) {
    const [command, ...output] = example.replaceAll('\\\n', '').trimEnd().split('\n');
    const script = `runout() { "$NODE" "$CLI" "$@"; }\n${command.replace('npx runout', 'runout')}`;
    const { status, stdout, stderr } = spawnSync('sh', ['-c', script], {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, NODE: process.execPath, CLI },
    });
    // An example of an error shows what the terminal shows.
    const shown = output.some((text) => /^(error|warning): /.test(text)) ? stderr + stdout : stdout;
    expect(shown, `${command}\n${stderr}`).toMatch(patternOf(output));
    const isRefusal = output.some((text) => text.startsWith('error: '));
    expect(status, `${command}\n${stderr}`).toBe(Number(/# exits (\d+)$/.exec(command)?.[1] ?? (isRefusal ? 2 : 0)));
  }
}

const PRINTER = `import { format } from 'node:util';
const printed = [];
const printer = (at) => (...values) => { printed[at] ??= format(...values).replace(/\\s+/g, ' '); };
process.on('exit', () => console.log(JSON.stringify(printed)));
`;

function runProgram(block, cwd) {
  const comments = [];
  const program = block.replace(/console\.log(\([^;]*\);)(?:\s*\/\/ (.*))?/g, (_, call, comment = '') => {
    return `printer(${comments.push(comment) - 1})${call}`;
  });
  writeFileSync(join(cwd, 'example.mjs'), transformSync('example.ts', PRINTER + program).code);
  const { status, stdout, stderr } = spawnSync(process.execPath, ['example.mjs'], { cwd, encoding: 'utf8' });
  expect([status, stderr], block).toEqual([0, '']);
  const patterns = comments.map((comment) => expect.stringMatching(`^${escaped(comment).replaceAll('…', '.*')}$`));
  expect.soft(JSON.parse(stdout), block).toEqual(patterns);
}

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page) => [...read(page).matchAll(/^```(console|ts)\n([\s\S]*?)^```/gm)];

it.skipIf(process.platform === 'win32').each(PAGES.filter((page) => blocksOf(page).length > 0))(
  'the examples of %s work',
  (page) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(ROOT, join(folder, 'node_modules', 'runout'));
    for (const [, kind, block] of blocksOf(page)) (kind === 'ts' ? runProgram : runCommands)(block, folder);
  },
);

/** As GitHub names them. */
function anchorsOf(page) {
  const headings = read(page)
    .replace(/^```[\s\S]*?^```/gm, '')
    .match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

it('every link leads to a file, and to its heading', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(0);
  const leadsNowhere = ({ target, anchor }) =>
    !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.filter(leadsNowhere)).toEqual([]);
});

it('every file of source that the manual names is there', () => {
  const files = ['src', 'scripts', 'test', 'bench', 'tables'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `/${folder}/${name}`.replaceAll('\\', '/')),
  );
  const named = PAGES.flatMap((page) => read(page).match(/(?<=`(\.\.\/)?)\w[\w./-]*\.tsx?(?=`)/g) ?? []);
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((name) => !files.some((file) => file.endsWith(`/${name}`)))).toEqual([]);
});
