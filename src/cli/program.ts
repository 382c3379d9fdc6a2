// The list of commands, and the way from a line of words to one of them and to its exit code.
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { isBadInput, messageOf, RunoutError } from '../support/errors.js';
import { define as defineEquity } from './commands/equity.js';
import { examples } from './shared/flags.js';
import { EXIT, note, reportError, write } from './shared/terminal.js';
import { gatherValues, refuseDroppedValues } from './shared/words.js';

/** A file of commands/: it gives the command its arguments, flags, help and action. */
type Loader = () => Promise<{ define(command: Command): void }>;

const DEFAULT_COMMAND = 'equity';

/** In the order of the help. Only the command that runs is loaded. */
const COMMANDS: Record<string, Record<string, [summary: string, load: Loader]>> = {
  'Study a spot:': {
    equity: ["each player's share of the pot (the default command)", async () => ({ define: defineEquity })],
    page: ['write a calculator that you click, as one HTML file', () => import('./commands/page.js')],
    range: ['show what a range holds, and how it hits a board', () => import('./commands/range.js')],
    eval: ['name and rank hands', () => import('./commands/eval.js')],
    push: ['solve push or fold: what to shove and what to call', () => import('./commands/push.js')],
    icm: ['value tournament stacks in prizes', () => import('./commands/icm.js')],
  },
  'Review your hands:': {
    score: ['total hand histories: winnings, all-in EV and statistics', () => import('./commands/score.js')],
    replay: ['show one hand street by street, with equities', () => import('./commands/replay.js')],
  },
  'For programs:': {
    batch: ['answer a file of equity queries, or rank a file of hands', () => import('./commands/batch.js')],
    deal: ['play seeded hands and write them as a history', () => import('./commands/deal.js')],
    bench: ["time runout's evaluator and anyone else's", () => import('./commands/bench.js')],
    completion: [
      'print a script that completes commands and flags in a shell',
      () => import('./commands/completion.js'),
    ],
  },
};

const EXAMPLES = examples(
  'runout AhKh QsQd',
  'runout AK vs QQ+, AKs on Qh7h2c',
  'runout score ~/hands',
  'runout help equity',
);
const CARDS = `
A card is its rank, 2-9, T, J, Q, K or A, and its suit, c, d, h or s: AhKh.
A range is such as QQ+,AKs,A5s-A2s or 15%. On a board it may use words, such as
top-pair+, set, nuts, flush-draw and gutshot. "runout help range" lists them.`;

function exitCodeAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof RunoutError && error.code === 'ABORTED') return EXIT.interrupted;
  reportError(messageOf(error));
  if (process.env.RUNOUT_DEBUG) console.error(error);
  return error instanceof RunoutError && isBadInput(error) ? EXIT.badInput : EXIT.fault;
}

async function dispatch(words: string[]): Promise<void> {
  const program = new Command('runout')
    .description('Poker equities, hand rankings and hand-history scores.')
    .version(manifest.version)
    .usage('[command] [options]')
    .addHelpText('after', `${CARDS}\n${EXAMPLES}`)
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: write, outputError: (text) => note(text.trimEnd()) });
  const loaders = new Map<Command, Loader>();
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const [name, [summary, load]] of Object.entries(commands)) {
      loaders.set(program.command(name, { isDefault: name === DEFAULT_COMMAND }).summary(summary), load);
    }
  }
  program.helpCommand('help [command]', "list a command's flags, with examples");
  if (words.length === 0) program.help({ error: true });

  const named = (name: string): Command | undefined => program.commands.find((command) => command.name() === name);
  const running = named(words[words[0] === 'help' ? 1 : 0]) ?? (named(DEFAULT_COMMAND) as Command);
  for (const [command, load] of loaders) {
    if (command === running || words[0] === 'completion') (await load()).define(command);
  }
  refuseDroppedValues(running);
  const name = named(words[0]) ? words.splice(0, 1) : [];
  await program.parseAsync([...name, ...gatherValues(running, words)], { from: 'user' });
}

/** Sets `process.exitCode`, and never rejects. */
export function runProgram(words: readonly string[]): Promise<void> {
  return dispatch([...words]).catch((error: unknown) => {
    process.exitCode = exitCodeAfter(error);
  });
}
