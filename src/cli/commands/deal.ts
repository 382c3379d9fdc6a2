import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { gameNamed, gameOf } from '../../evaluator/games.js';
import { playSession, type SessionOptions } from '../../rules/session.js';
import { MAX_SEATS, MIN_SEATS } from '../../rules/table.js';
import { writePhh, writePokerStars } from '../../rules/write-history.js';
import { RunoutError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { addFormats, examples, sharedFlag, wholeNumber } from '../shared/flags.js';
import { exitOnInterrupt, note, progressBar, write } from '../shared/terminal.js';

export function define(command: Command): void {
  addFormats(command, ['pokerstars', 'phh'])
    .description('Plays a $5/$10 cash table between simple programs, and writes its hands.')
    .option('-n, --hands <n>', 'hands to play', wholeNumber, 10)
    .option('-p, --players <n>', 'players, from 2 to 10', wholeNumber, 6)
    .addOption(sharedFlag('seed'))
    .addOption(sharedFlag('game', 'the game (default: holdem); also nlhe, 6+, plo, plo5, plo8'))
    .addHelpText(
      'after',
      examples(
        'runout deal --hands 1000 > hands.txt',
        'runout deal --hands 500 --players 2 --seed 7 --format phh > hands.phhs',
      ),
    )
    .action(runDeal);
}

const WRITERS = { pokerstars: writePokerStars, phh: writePhh };
const WRITE_LENGTH = 1 << 16;
const OMAHA_CARDS = 4;
const MAX_HANDS = 1e9;

interface DealFlags extends Omit<SessionOptions, 'seed' | 'game'> {
  game?: string;
  format: keyof typeof WRITERS;
  seed?: number | 'random';
}

async function runDeal({ format, hands, players, game, seed: wantedSeed = 1 }: DealFlags): Promise<void> {
  if (players < MIN_SEATS || players > MAX_SEATS) {
    throw new RunoutError('BAD_PLAYERS', `--players must be from ${MIN_SEATS} to ${MAX_SEATS}, not ${players}`);
  }
  if (hands < 1 || hands > MAX_HANDS) {
    throw new RunoutError('BAD_OPTION', `--hands must be from 1 to ${grouped(MAX_HANDS)}, not ${hands}`);
  }
  if ((gameNamed(game ?? '')?.holeCards ?? OMAHA_CARDS) !== OMAHA_CARDS) {
    throw new RunoutError('BAD_OPTION', `Omaha is dealt with ${OMAHA_CARDS} hole cards only; use --game omaha`);
  }
  const seed = wantedSeed === 'random' ? randomInt(2 ** 32) : wantedSeed;
  if (wantedSeed === 'random') note(`seed ${seed}`);
  const bar = progressBar();
  exitOnInterrupt(bar);
  let text = '';
  for (const played of playSession({ hands, players, seed, game: gameOf({ game }).name })) {
    text += WRITERS[format](played);
    if (text.length < WRITE_LENGTH && played.number < hands) continue;
    await write(text);
    text = '';
    // A write error is delivered between turns of the event loop.
    await new Promise(setImmediate);
    if (!process.stdout.isTTY) bar.update(played.number / hands, `${grouped(played.number)} hands`);
  }
  bar.clear();
}
