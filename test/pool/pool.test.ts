import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { serve } from '../../src/pool/task.js';
import { shareUnits } from '../../src/pool/units.js';
import { RunoutError } from '../../src/support/errors.js';

const pause = (ticks) =>
  new Promise((resume) => (ticks > 0 ? setImmediate(() => resume(pause(ticks - 1))) : resume(undefined)));
const double = { worker: 'none', run: (number) => 2 * number };

/** Workers that live on this thread, and take the given ticks to answer, in turn. */
function fakeWorkers(delays, run = double.run) {
  const handle = serve(run);
  let calls = 0;
  return {
    count: 2,
    run: (input) => pause(delays[calls++ % delays.length]).then(() => handle(input)),
    stop: async () => {},
  };
}

async function collect(outputs) {
  const all = [];
  for await (const output of outputs) all.push(output);
  return all;
}

describe('sharing units', () => {
  it('gives every output once and in order, however the replies come', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(120), fc.array(fc.nat(40), { minLength: 1 }), async (count, delays) => {
        const inputs = [...Array(count).keys()];
        expect(await collect(shareUnits(double, fakeWorkers(delays), inputs.values(), undefined))).toEqual(
          inputs.map(double.run),
        );
      }),
    );
  });

  it('does not hold an output back while the next input is awaited', async () => {
    async function* oneThenSilence() {
      yield 21;
      await new Promise(() => {});
    }
    expect((await shareUnits(double, fakeWorkers([0]), oneThenSilence(), undefined).next()).value).toBe(42);
  });

  it('reads only a little ahead of an endless source', async () => {
    let read = 0;
    const outputs = shareUnits(
      double,
      fakeWorkers([0, 0, 200]),
      { next: () => ({ done: false, value: read++ }) },
      undefined,
    );
    for (let taken = 0; taken < 10; taken++) await outputs.next();
    expect(read).toBeLessThan(40);
  });

  it("keeps the code of a worker's error", async () => {
    const workers = fakeWorkers([0], () => {
      throw new RunoutError('BAD_ROW', 'no');
    });
    await expect(collect(shareUnits(double, workers, Array(99).keys(), undefined))).rejects.toMatchObject({
      code: 'BAD_ROW',
    });
  });

  it('gives the outputs before a source failed, and then its error', async () => {
    function* failing() {
      yield 1;
      throw new Error('unreadable');
    }
    const outputs = shareUnits(double, fakeWorkers([0]), failing(), undefined);
    expect((await outputs.next()).value).toBe(2);
    await expect(outputs.next()).rejects.toThrow('unreadable');
  });
});
