import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';
import * as terminal from '../../src/cli/shared/terminal.js';

/** Runs the command's source in this process, which takes a hundredth of the time of starting the built one. */
export async function runoutHere(args: string[], { input = '' }: { input?: string | Buffer } = {}) {
  const [stdout, stderr] = [[], []];
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(terminal, 'write').mockImplementation(async (text) => void stdout.push(Buffer.from(text))),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => stderr.push(text) > 0),
  ];
  const listeners = process.listeners('SIGINT');
  await runProgram(args);
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  for (const added of process.listeners('SIGINT')) if (!listeners.includes(added)) process.off('SIGINT', added);
  for (const spy of spies) spy.mockRestore();
  return { status, stdout: Buffer.concat(stdout).toString(), stderr: stderr.join('') };
}
