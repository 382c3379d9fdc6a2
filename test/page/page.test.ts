// The calculator in a real Chromium, against the numbers of the command.
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { equityOptionsOf, pushOptionsOf } from '../../src/page/questions.js';
import { addressOf, EXAMPLE, readAddress } from '../../src/page/spot.js';
import { CHROMIUM, fitsPhone, openPage } from '../helpers/browser.js';
import { CLI, runout, scratchFolder } from '../helpers/cli.js';

const percent = (fraction) => `${(fraction * 100).toFixed(2)}%`;
const equitiesOf = (...args) =>
  JSON.parse(runout([...args, '--json']).stdout).players.map(({ equity }) => percent(equity));
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function openCalculator(words = [], options = {}) {
  const file = join(scratchFolder(), 'runout.html');
  expect(runout(['page', ...words, '--out', file]).stderr).toBe('');
  const { page, problems } = await openPage(file, options);
  const settled = () => page.waitForFunction(() => !document.querySelector('progress:not(.done)'));
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  return {
    page,
    problems,
    settled,
    button,
    range: (player) => page.getByLabel(`Hand or range of player ${player}`),
    /** Only those that look current. */
    equities: async () =>
      (await page.locator('.players .equity[aria-busy=false]').allTextContents()).map((text) => text.split(' ')[0]),
    /** The JSON of the command that the page offers, run by a shell. */
    async runCopied() {
      await settled();
      await button('Copy as a command').click();
      const command = await page.locator('.heading .command').textContent();
      const script = `runout() { "$NODE" "$CLI" "$@"; }\n${command} --json`;
      const { stdout, stderr } = spawnSync('sh', ['-c', script], {
        encoding: 'utf8',
        env: { NODE: process.execPath, CLI },
      });
      expect(stderr).toBe('');
      return JSON.parse(stdout);
    },
  };
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe('the file', () => {
  test('is under 2.5 MB, and replaces nothing but a page of its own', () => {
    const cwd = scratchFolder();
    expect([runout(['page'], { cwd }).status, runout(['page', 'AA', 'KK'], { cwd }).status]).toEqual([0, 0]);
    expect(statSync(join(cwd, 'runout.html')).size).toBeLessThan(2_500_000);
    writeFileSync(join(cwd, 'index.html'), '<p>mine</p>');
    runout(['AA', 'KK', '--report', 'report.html'], { cwd });
    for (const out of ['index.html', 'report.html']) {
      const before = readFileSync(join(cwd, out), 'utf8');
      const { status, stderr } = runout(['page', '--out', out], { cwd });
      expect([status, stderr]).toEqual([2, expect.stringContaining('not a page that this command wrote')]);
      expect(readFileSync(join(cwd, out), 'utf8')).toBe(before);
    }
  });

  test.each([
    [['AKz', 'QQ'], /AKz/],
    [['--board', 'Qh7h2c'], /name its players/],
    [['AA', 'KK', '--call', '5', '--stacks', '9,9'], /--call, --stacks do not make one decision/],
    [['AA', 'KK', '-b', 'Qh7h2c', '-b', '2d3d4d'], /give --board once, and pick "2d3d4d" under "Second board"/],
    [['AA', 'KK', '--encoding', 'nonesuch'], /there is no "nonesuch"/],
    [['AA', '--random', '10'], /limit is 10 players/],
  ])('is not written for %j', (words, message) => {
    const out = join(scratchFolder(), 'runout.html');
    const { status, stderr } = runout(['page', ...words, '--out', out]);
    expect([status, stderr, statSync(out, { throwIfNoEntry: false })]).toEqual([
      2,
      expect.stringMatching(message),
      undefined,
    ]);
  });
});

test('an address reads back, and is damaged wherever it is cut', () => {
  const seats = [{ text: 'QQ+ & top-pair+\n#%', flop: 'set,draw' }, { text: '' }, { text: 'A♥K♥' }];
  const spot = { ...EXAMPLE, seats, open: 2, locks: { 'BB vs SB': 'AA=0.5' } };
  const address = addressOf(spot);
  expect(readAddress(address)).toEqual({ spot, isDamaged: false });
  expect([...address].filter((_, cut) => !readAddress(address.slice(0, cut)).isDamaged)).toEqual([]);
  for (const stray of ['game=stud', 'bord=AhKhQh', 'constructor=1'])
    expect(readAddress(`${stray}&${address}`).isDamaged).toBe(true);
});

test('a list of amounts is read as the command reads it', () => {
  const stacksOf = (stacks) => equityOptionsOf({ ...EXAMPLE, decision: 'all-in', stacks }).stacks;
  expect(stacksOf('12, 500, 8, 250')).toEqual([12, 500, 8, 250]);
  expect(() => stacksOf('1,500 3000')).toThrow('write 1500');
  expect(() => pushOptionsOf({ ...EXAMPLE, 'push.stacks': '7,5 12,5' })).toThrow('write 7.5');
});

test('the hands that call are written into the page from their file', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'calls.txt'), 'top-pair');
  runout('page AA 15% -b Qh7h2c --pot 10 --bet 5 --keep @calls.txt'.split(' '), { cwd });
  expect(/keep=(.*?)&amp;/.exec(readFileSync(join(cwd, 'runout.html'), 'utf8'))[1]).toBe('top-pair');
});

describe.skipIf(!CHROMIUM)('in a browser', { timeout: 120_000 }, () => {
  test('a range is painted, typed and narrowed, and the address follows', async () => {
    const { page, problems, button, range, equities, runCopied, settled } = await openCalculator([
      'AhKh',
      'vs',
      'AA',
      'on',
      'Qh7h2c',
    ]);
    await eventually(equities).toEqual(equitiesOf('AhKh', 'AA', '-b', 'Qh7h2c'));
    await range(2).focus();
    await eventually(() => button('AA').getAttribute('aria-pressed')).toBe('true');

    // One jump of the pointer paints the cells between.
    await page.mouse.move(...(await middleOf(button('KK'))));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(button('77'))));
    await page.mouse.up();
    await eventually(() => range(2).inputValue()).toBe('77+');
    await eventually(equities).toEqual(equitiesOf('AhKh', '77+', '-b', 'Qh7h2c'));
    await eventually(() => page.locator('.players li').last().textContent()).toContain('36 combos');
    const { hands, cards } = JSON.parse(
      runout(['AhKh', '77+', '-b', 'Qh7h2c', '--by=hand,card', '--player=2', '--json']).stdout,
    ).breakdown;
    for (const { hand, card, equity } of [hands[3], cards[5]]) {
      await eventually(() => page.locator('.study').textContent()).toContain(
        `${hand ?? card}: equity ${percent(equity)}`,
      );
    }

    await page.getByRole('checkbox', { name: /^set/ }).check();
    await page.getByRole('checkbox', { name: /^overpair/ }).check();
    await button('king of spades').click();
    await page.getByRole('checkbox', { name: /^set/ }).check();
    const narrowed = equitiesOf('AhKh', 'KK,QQ,77', '-b', 'Qh7h2cKs');
    await eventually(equities).toEqual(narrowed);
    expect((await runCopied()).players.map(({ equity }) => percent(equity))).toEqual(narrowed);
    expect(await button('ace of hearts').getAttribute('aria-disabled')).toBe('true');

    await eventually(() => page.url()).toContain('turn=set');
    await page.reload();
    await eventually(equities).toEqual(narrowed);
    await range(2).fill('[50]AKs[/50], JJ');
    await eventually(() => button('AKs, 50%').count()).toBe(1);
    await settled();
    await page.goBack();
    await eventually(() => range(2).inputValue()).toBe('77+');
    await eventually(equities).toEqual(narrowed);
    expect(problems).toEqual([]);
  });

  test('the keyboard and a finger paint with weights and suits, on a phone', async () => {
    const { page, problems, button, range, settled } = await openCalculator(['AA', 'KK'], { hasTouch: true });
    expect(await fitsPhone(page)).toBe(true);
    await settled();
    await button('AA').focus();
    await page.keyboard.press('Shift+ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    await eventually(() => range(1).inputValue()).toBe('AA,AQs+');
    await page.getByLabel('Weight').fill('50');
    await button('hearts', page.getByRole('group', { name: /High card/ })).tap();
    await page.touchscreen.tap(...(await middleOf(button('76s'))));
    await eventually(() => range(1).inputValue()).toBe('AA,AQs+,7h6h:0.5');
    await page.getByLabel('Top').fill('15');
    await eventually(() => page.locator('.players li').first().textContent()).toContain(
      `${JSON.parse(runout(['range', '15%', '--json']).stdout).combos} combos`,
    );
    expect(problems).toEqual([]);
  });

  test.each([
    [['AhAsKhQd', 'KK', 'random', '-g', 'plo8', '-b', 'Ks9h4h']],
    [['AhAsKhQd9c', 'JsTs8d7d6c']],
    [['AK', '20% & top-pair+', '-b', 'K72r']],
    [['AK', 'JT', '-g', 'shortdeck', '--trips-beat-straight', '-b', 'Qh7h6c', '--dead', 'Ac']],
    [['22+', 'AT+', 'KJ+', 'random', 'random']],
    [['flush', 'vs', 'draw', '-b', 'Qh7h2h', '--stacks', '12 500 8 250']],
  ])('%j has the numbers of the command', async (words) => {
    const { equities, runCopied, problems } = await openCalculator(words);
    const expected = equitiesOf(...words);
    expect((await runCopied()).players.map(({ equity }) => percent(equity))).toEqual(expected);
    expect([await equities(), problems]).toEqual([expected, []]);
  });

  test('a call, a bet and an all-in with prizes each get their decision', async () => {
    const { page, button, runCopied } = await openCalculator(['AhQh', '15%', '-b', 'Ks9h4h']);
    const decisions = {
      Call: { Pot: '$150', 'To call': '50' },
      Bet: { Bet: '33', 'Hands that call': 'top-pair+, draw' },
      'All in': { Stacks: '3k 6000, 3500', Posted: '400', Prizes: '50 30 20' },
    };
    for (const [name, boxes] of Object.entries(decisions)) {
      await button(name).click();
      for (const [label, text] of Object.entries(boxes)) await page.getByLabel(label, { exact: true }).fill(text);
      const { decision } = await runCopied();
      const shown = await page.locator('.decision .answer').textContent();
      expect(Number(/worth ([+-][\d.]+)/.exec(shown)[1])).toBeCloseTo(decision.gain, 2);
    }
  });

  test('on a phone the prizes are in view, and a longer number does not move the grid', async () => {
    const words = '22+,A2s+,KTo+ 15% JJ+ --stacks 3000,6000,3500,9000 --payouts 50,30,20'.split(' ');
    const { page, range, equities } = await openCalculator(words, { viewport: { width: 390, height: 800 } });
    await eventually(equities).toHaveLength(3);
    const hidden = (tables) => tables.map((table) => table.scrollWidth - table.clientWidth);
    expect(await page.locator('.study .scroll').evaluateAll(hidden)).toEqual([0, 0]);
    await fitsPhone(page);
    expect(await page.locator('.editor > .heading').evaluateAll(hidden)).toEqual([0]);
    const heights = (rows) => rows.map((row) => row.offsetHeight);
    const headings = () => page.locator(':is(.players li, .editor) > .heading:first-child').evaluateAll(heights);
    const before = await headings();
    await range(1).fill('');
    await eventually(equities).toEqual([]);
    expect(await headings()).toEqual(before);
  });

  test('a fault is marked at its place, no old number stays, and text from a link stays text', async () => {
    const { page, problems, range, equities } = await openCalculator();
    await eventually(equities).toHaveLength(2);
    await range(2).fill('QQ+, AKz, JTs');
    await eventually(() => page.locator('.players mark').textContent()).toBe('AKz');
    expect(await page.locator('.players .equity').allTextContents()).toEqual(['– ', '– ']);
    expect(await page.getByLabel('Board', { exact: true }).last().inputValue()).toBe(EXAMPLE.board);

    const markup = '"><img src=x onerror=alert(1)>';
    const hostile = { ...EXAMPLE, seats: [{ text: markup, flop: markup }, { text: 'AA' }], board: markup, pot: markup };
    await page.goto(`${page.url().split('#')[0]}#${addressOf(hostile).slice(0, -4)}`);
    await eventually(() => page.getByRole('alert').allTextContents()).toEqual(
      expect.arrayContaining([expect.stringContaining('damaged'), expect.stringContaining('<img')]),
    );
    expect([await page.locator('img').count(), problems]).toEqual([0, []]);
  });

  test('a long job shows estimates, and a change ends it', async () => {
    const { page, range, equities } = await openCalculator(
      [...Array(8).keys()].map((at) => `${5 + 5 * at}%`).concat('-g', 'plo'),
    );
    await eventually(() => page.locator('.players .equity[aria-busy=false] small').first().textContent()).toMatch(/^±/);
    await page.evaluate(
      (address) => {
        location.hash = address;
      },
      addressOf({ ...EXAMPLE, board: '', seats: [{ text: 'AhKh' }, { text: 'QsQd' }] }),
    );
    await eventually(() => range(2).inputValue()).toBe('QsQd');
    await eventually(equities).toEqual(['46.21%', '53.79%']);
  });

  test('push or fold is solved, and answers a spot that is painted', async () => {
    const { page, problems, button, runCopied } = await openCalculator();
    await button('Push or fold').click();
    const titles = () => page.locator('.charts h2[aria-busy=false]').allTextContents();
    const sharesOf = ({ spots }) => spots.map(({ share }) => expect.stringContaining(`${(share * 100).toFixed(1)}%`));
    const free = await runCopied();
    await eventually(titles).toEqual(sharesOf(free));
    expect(free.spots[0].share).toBeCloseTo(0.583, 2);

    await button('72o', page.getByRole('region', { name: 'SB', exact: true })).click();
    await eventually(titles).toContainEqual(expect.stringContaining('locked'));
    const locked = await runCopied();
    expect(locked.spots[0].share).toBeCloseTo(free.spots[0].share + 12 / 1326, 4);
    await eventually(titles).toEqual(sharesOf(locked));

    await button('Unlock').click();
    await page.getByLabel('Stacks, the blinds last').fill('3500 1000 6000');
    await page.getByLabel('Blinds', { exact: true }).fill('200/400');
    await page.getByLabel('Prizes').fill('65 35');
    await eventually(titles).toEqual(sharesOf(await runCopied()));
    await page.getByLabel('Stacks, the blinds last').fill('12,500');
    await eventually(() => page.getByRole('alert').allTextContents()).toEqual([expect.stringContaining('write 12500')]);
    expect([await fitsPhone(page), problems]).toEqual([true, []]);
  });
});
