import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runout, scratchFolder } from '../helpers/cli.js';
import { findProgram } from '../helpers/programs.js';

const OFFERS = {
  'runout sc': ['score'],
  'runout --tria': ['--trials'],
  'runout AK -g om': ['omaha', 'omaha-hilo'],
  'runout equity AK --by hand,fl': ['hand,flop'],
  'runout batch --format js': ['json', 'jsonl'],
  'runout deal --format ph': ['phh'],
  'runout completion z': ['zsh'],
};

/** For each shell, a program that loads the script $SCRIPT and prints what is offered for the line $LINE. */
const PROGRAMS = {
  bash: `source "$SCRIPT"; COMP_WORDS=($LINE); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _runout; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: 'source $SCRIPT; complete -C $LINE | cut -f1',
};

function scriptFor(shell) {
  const file = join(scratchFolder(), 'script');
  writeFileSync(file, runout(['completion', shell]).stdout);
  return file;
}

for (const [shell, program] of Object.entries(PROGRAMS)) {
  test.runIf(findProgram(shell))(`${shell} completes commands, flags and their values`, () => {
    const env = { ...process.env, HOME: scratchFolder(), SCRIPT: scriptFor(shell) };
    for (const [LINE, offers] of Object.entries(OFFERS)) {
      const { stdout } = spawnSync(shell, ['-c', program], { encoding: 'utf8', env: { ...env, LINE } });
      expect(stdout.trim().split('\n')).toEqual(offers);
    }
  });
}

test.runIf(findProgram('zsh'))('zsh completes them at its prompt', () => {
  // zsh completes only in its line editor, so a second one is typed into. There runout just echoes its arguments.
  const program = `
    zmodload zsh/zpty; zpty inner zsh -f -i
    zpty -w inner 'autoload -U compinit; compinit -u -D; source $SCRIPT; runout() { echo "<$*>" }'
    for line in "$@"; do zpty -w inner "runout $line"$'\\t'; done
    zpty -w inner exit; zpty -r inner`;
  const lines = ['sc', '--tria', 'AK -g sh', 'equity AK --by hand,fl', 'deal --format ph'];
  const env = { ...process.env, SCRIPT: scriptFor('zsh') };
  const { stdout } = spawnSync('zsh', ['-f', '-c', program, 'zsh', ...lines], {
    encoding: 'utf8',
    env,
    timeout: 50_000,
  });
  expect(stdout.match(/(?<=<)[\w-][^<>]*(?=>\r)/g)).toEqual([
    'score',
    '--trials',
    'AK -g shortdeck',
    'equity AK --by hand,flop',
    'deal --format phh',
  ]);
});
