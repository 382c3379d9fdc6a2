import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, runout, scratchFolder } from '../helpers/cli.js';

const SPOTS = 'id,player1,player2,board\n=1+1,AhKh,QsQd,Ks9h4h2c\n\n\x1b[2J,AhKh,Qx Qz,\n';
const batch = (input, ...args) => runout(['batch', '-', ...args], { input });

function start(...args) {
  const child = spawn(process.execPath, [CLI, 'batch', '-', ...args]);
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (line) => {
    child.stdin.write(`${line}\n`);
    return (await lines.next()).value;
  };
  return { child, ask };
}

test('every format has a result for each row, and a bad row makes the exit code 1', () => {
  const { status, stdout, stderr } = batch(SPOTS, '--format', 'json');
  expect(status).toBe(1);
  expect(stderr).toContain('line 4: cannot read "Qz"');
  expect(JSON.parse(stdout)).toMatchObject([{ players: [{ equity: 43 / 44 }, {}] }, { code: 'BAD_RANGE' }]);
  expect(parse(batch(SPOTS, '--format', 'csv').stdout, { columns: true })).toMatchObject([
    { id: "'=1+1", equity1: String(43 / 44), error: '' },
    { id: '\\u001b[2J', equity1: '', error: expect.stringContaining('Qz') },
  ]);
  expect(batch(SPOTS).stdout).toMatch(/^=1\+1 +Ks9h4h2c +AhKh +97\.73% +QsQd +2\.27%\n\\u001b\[2J +error: .*\n$/);
});

test('no rows make an empty list', () => {
  for (const input of ['', 'cards\n']) expect(JSON.parse(batch(input, '--format', 'json').stdout)).toEqual([]);
});

test('a file in UTF-16 reads like any other', () => {
  const file = join(scratchFolder(), 'my hands.txt');
  writeFileSync(file, Buffer.from('\ufeffCards\tId\r\nA♠ K♠ Q♠ J♠ 10♠\tZoë\r\n', 'utf16le'));
  const { stdout } = runout(['batch', file, '--format', 'jsonl']);
  expect(JSON.parse(stdout)).toMatchObject({ id: 'Zoë', cards: 'AsKsQsJsTs', value: 7462 });
});

test('bad usage prints nothing', () => {
  for (const args of [['no such file'], [scratchFolder()], ['-', '--trials', '0'], ['-', '--threads', '0']]) {
    expect(runout(['batch', ...args, '--format', 'csv'], { input: SPOTS })).toMatchObject({ status: 2, stdout: '' });
  }
});

test('the parts of a file, on any number of threads, give the bytes of the whole', () => {
  const rows = [...'23456789TJQK'].flatMap((rank) =>
    [...'so'].map(
      (kind) => `${JSON.stringify({ players: [`A${rank}${kind}`, '77+', 'random'], trials: 1_000_000 })}\n`,
    ),
  );
  const run = (part, threads) => batch(part.join(''), '--format', 'jsonl', '--threads', threads).stdout;
  const whole = run(rows, '2');
  expect(whole.match(/"monte-carlo"/g)).toHaveLength(rows.length);
  expect(run(rows.slice(0, 9), '1') + run(rows.slice(9), '1')).toBe(whole);
});

test('as a co-process it answers each line before the next one comes', async () => {
  const { child, ask } = start('--format', 'jsonl');
  expect(JSON.parse(await ask('{"id":1,"cards":"AsKsQsJsTs"}'))).toMatchObject({ id: 1, value: 7462 });
  expect(JSON.parse(await ask('{"id":2,'))).toMatchObject({ code: 'BAD_ROW' });
  expect(JSON.parse(await ask('{"id":3,"players":["AA","KK"]}'))).toMatchObject({ id: 3, method: 'exact' });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('Ctrl-C ends it while it waits', async () => {
  const { child, ask } = start();
  expect(await ask('Ad4c2s5h3dKcQs')).toBe('Ad4c2s5h3dKcQs  5854  Straight, five high');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
});

test('under --input jsonl every line that is not empty gets one answer, from the first on', async () => {
  const { child, ask } = start('--input', 'jsonl', '--format', 'jsonl');
  for (const line of [
    'PK\x03\x04',
    '"',
    ',,,',
    'id,cards',
    '[{',
    'AsKsQsJsTs',
    '\0',
    '{"a":\r1',
    `\n${'x'.repeat(3e6)}`,
  ]) {
    expect(JSON.parse(await ask(line))).toMatchObject({ input: line.trimStart().slice(0, 200) });
  }
  child.stdin.write(Buffer.from([0x81, 0x8d, 0xff]));
  expect(JSON.parse(await ask(''))).toMatchObject({ code: 'BAD_ROW' });
  expect(JSON.parse(await ask('{"id":"\u009b","cards":"AsKsQsJsTs"}\r'))).toMatchObject({ id: '\u009b', value: 7462 });
});

test('Ctrl-C closes the JSON array, even in the middle of a long row', async () => {
  const child = spawn(process.execPath, [CLI, 'batch', '-', '--json']);
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
    if (output.includes('Royal') && !child.killed) child.kill('SIGINT');
  });
  child.stdin.write('{"cards":"AsKsQsJsTs"}\n{"players":["AK","QQ+"],"time":1000}\n');
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(JSON.parse(output)).toMatchObject([{ value: 7462 }]);
});

test('--by gives every query its breakdown, in each format', () => {
  const run = (format) => batch('id,players,board\na,AhKh QsQd,Qh7h2c3d\n', '--by', 'card', '-f', format).stdout;
  expect(JSON.parse(run('jsonl')).breakdown.outs).toHaveLength(7);
  expect(parse(run('csv'), { columns: true }).filter(({ id, out }) => id === 'a' && out === 'true')).toHaveLength(7);
  expect(run('table')).toContain('7 outs');
  expect(batch('{"players":["AK","QQ"],"names":["Me"]}', '-f', 'csv').stderr).toContain('use --format jsonl');
});

test('--encoding names the encoding', () => {
  const input = Buffer.concat([Buffer.from('id,cards\n'), Buffer.from([0xc4]), Buffer.from(',AsKsQsJsTs\n')]);
  expect(JSON.parse(batch(input, '--encoding', 'koi8-r', '-f', 'jsonl').stdout).id).toBe('д');
  expect(batch(input, '--encoding', 'nonesuch')).toMatchObject({ status: 2, stdout: '' });
});
