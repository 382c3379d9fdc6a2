import { Argument, type Command } from 'commander';
import { examples } from '../shared/flags.js';
import { write } from '../shared/terminal.js';

export function define(command: Command): void {
  command
    .description('Prints a script that completes commands, flags and their values. Load it when your shell starts.')
    .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh', 'fish']))
    .addHelpText(
      'after',
      examples(
        'eval "$(runout completion bash)"    # in ~/.bashrc',
        'eval "$(runout completion zsh)"     # in ~/.zshrc, after compinit',
        'runout completion fish > ~/.config/fish/completions/runout.fish',
      ),
    )
    .action((shell) => runCompletion(command.parent as Command, shell));
}

// Scripts that complete the command line, derived from the commands' own definitions.

/** What a flag's value or a command's arguments can be completed to. */
interface Values {
  choices: readonly string[];
  isFile: boolean;
}

interface Flag {
  names: string[];
  description: string;
  /** Undefined for a flag that takes none. A list has commas between its choices. */
  value?: Values & { isList: boolean };
}

interface Usage {
  name: string;
  summary: string;
  flags: Flag[];
  args: Values;
}

const DEFAULT_COMMAND = 'equity';
const FILE = /file|path/;

function usagesOf(program: Command): Usage[] {
  const help = program.createHelp();
  const names = program.commands.map((command) => command.name());
  return help.visibleCommands(program).map((command) => {
    const [argument] = command.registeredArguments;
    const flags = help.visibleOptions(command).map(({ short, long, description, flags, required, argChoices = [] }) => {
      const placeholder = flags.slice(flags.indexOf('<'));
      const value = { choices: argChoices, isFile: FILE.test(placeholder), isList: placeholder.endsWith('s>') };
      return { names: [short ?? [], long ?? []].flat(), description, value: required ? value : undefined };
    });
    const choices = command.name() === 'help' ? names : (argument?.argChoices ?? []);
    const args = { choices, isFile: FILE.test(argument?.name() ?? '') };
    return { name: command.name(), summary: command.summary() || command.description(), flags, args };
  });
}

/** Reads the same in all three shells. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", `'"'"'`)}'`;
}

function bash(usages: readonly Usage[]): string {
  const names = usages.map(({ name }) => name);
  const cases = usages.flatMap(({ name, flags, args }) => [
    ...flags.flatMap(({ names: spellings, value }) =>
      value
        ? `${spellings.map((flag) => `${name}:${flag}`).join('|')}) words=${quoted(value.choices.join(' '))} ;;`
        : [],
    ),
    `${name}:*) words=${quoted(args.choices.join(' '))} flags=${quoted(flags.flatMap((flag) => flag.names).join(' '))} ;;`,
  ]);
  return `_runout() {
  local word=\${COMP_WORDS[COMP_CWORD]} before=\${COMP_WORDS[COMP_CWORD-1]} command=${DEFAULT_COMMAND} words flags
  [[ $word == = ]] && word=
  [[ $before == = ]] && before=\${COMP_WORDS[COMP_CWORD-2]}
  ((COMP_CWORD > 1)) && case \${COMP_WORDS[1]} in ${names.join('|')}) command=\${COMP_WORDS[1]} ;; esac
  case $command:$before in
    ${cases.join('\n    ')}
  esac
  ((COMP_CWORD == 1)) && words=${quoted(names.join(' '))} flags+=' --version'
  [[ $word == -* ]] && words=$flags
  local item=\${word##*,}
  COMPREPLY=($(compgen -P "\${word%"$item"}" -W "$words" -- "$item"))
}
complete -o default -F _runout runout
`;
}

function zsh(usages: readonly Usage[]): string {
  const action = ({ choices, isFile }: Values, isList = false): string => {
    if (isFile) return '_files';
    return isList && choices.length > 0 ? `_sequence compadd - ${choices.join(' ')}` : `(${choices.join(' ')})`;
  };
  const specsOf = ({ names, description, value }: Flag): string[] =>
    names.map((name) => {
      const takes = value ? [name.startsWith('--') ? '=' : '+', `:value:${action(value, value.isList)}`] : ['', ''];
      return `*${name}${takes[0]}[${description.replace(/[[\]:]/g, '\\$&')}]${takes[1]}`;
    });
  const cases = usages.map(({ name, flags, args }) => {
    const specs = [...flags.flatMap(specsOf), `*:argument:${action(args)}`].map(quoted);
    return `${name}) _arguments ${specs.join(' \\\n      ')} ;;`;
  });
  return `#compdef runout
_runout() {
  local -a known=(${usages.map(({ name, summary }) => quoted(`${name}:${summary}`)).join(' ')})
  local command=${DEFAULT_COMMAND}
  if ((CURRENT == 2)) && [[ $words[2] != -* ]]; then
    _describe command known
    return
  fi
  case $words[2] in ${usages.map(({ name }) => name).join('|')}) command=$words[2]; shift words; ((CURRENT--)) ;; esac
  case $command in
    ${cases.join('\n    ')}
  esac
}
if [[ $funcstack[1] == _runout ]]; then _runout "$@"; else compdef _runout runout; fi
`;
}

function fish(usages: readonly Usage[]): string {
  const offer = ({ choices, isFile }: Values, isList = false): string => {
    if (choices.length === 0) return isFile ? ' -F' : '';
    return ` -a ${quoted(isList ? `(__fish_append , ${choices.join(' ')})` : choices.join(' '))}`;
  };
  const lines = usages.flatMap(({ name, summary, flags, args }) => {
    const start = `complete -c runout -n '__runout_is ${name}'`;
    const ofFlags = flags.map(({ names, description, value }) => {
      const spellings = names.map((flag) => flag.replace(/^--?/, (dashes) => (dashes === '--' ? '-l ' : '-s ')));
      const takes = value ? ` ${value.isFile ? '-r' : '-x'}${offer(value, value.isList)}` : '';
      return `${start} ${spellings.join(' ')} -d ${quoted(description)}${takes}`;
    });
    const ofName = `complete -c runout -n 'test (count (commandline -opc)) = 1' -a ${name} -d ${quoted(summary)}`;
    return [ofName, ...(offer(args) ? [start + offer(args)] : []), ...ofFlags];
  });
  return `function __runout_is
    set -l name (commandline -opc)[2]
    contains -- "$name" ${usages.map(({ name }) => name).join(' ')}; or set name ${DEFAULT_COMMAND}
    test $name = $argv[1]
end
complete -c runout -f
${lines.join('\n')}
`;
}

const SCRIPTS = { bash, zsh, fish };

function runCompletion(program: Command, shell: keyof typeof SCRIPTS): Promise<void> {
  return write(SCRIPTS[shell](usagesOf(program)));
}
