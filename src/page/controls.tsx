// The controls that both tabs use. Preact writes a user's text as text; only the report's own markup goes in as HTML.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cardName, cardOf } from '../cards/card.js';
import { tryCards } from '../cards/parse.js';
import type { Game } from '../evaluator/games.js';
import { withSuitSymbol } from '../report/render/html.js';
import type { Fault } from './engine.js';
import type { Job } from './jobs.js';

export const SUITS = [
  { suit: 3, letter: 's', symbol: '♠', name: 'spades' },
  { suit: 2, letter: 'h', symbol: '♥', name: 'hearts' },
  { suit: 1, letter: 'd', symbol: '♦', name: 'diamonds' },
  { suit: 0, letter: 'c', symbol: '♣', name: 'clubs' },
];
const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');
/** How much of a range is shown on each side of its fault. */
const CONTEXT = 24;

/** `markup` must come from report/render/html.ts, which escapes all that a user typed. */
export function Markup({ markup, isStale }: { markup?: string; isStale?: boolean }): JSX.Element {
  return <div class="answer" aria-busy={isStale} dangerouslySetInnerHTML={{ __html: markup ?? '' }} />;
}

/** A message writes an option as `deadMoney`, where the page's box says "dead money". */
function sentenceOf(message: string): string {
  const plain = message.replace(/"[^"\n]*"|`(\w+)`/g, (text, option?: string) =>
    option ? option.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : text,
  );
  return `${plain[0].toUpperCase()}${plain.slice(1)}.`;
}

/** With the `text` that it lies in, the place is marked. */
export function Problem({ fault, text, id }: { fault?: Fault; text?: string; id?: string }): JSX.Element | null {
  if (!fault) return null;
  const { start, end } = fault;
  return (
    <p class="problem" role="alert" id={id}>
      {text && start !== undefined && end !== undefined && (
        <code>
          {start > CONTEXT && '…'}
          {text.slice(Math.max(0, start - CONTEXT), start)}
          <mark>{text.slice(start, Math.min(end, start + 2 * CONTEXT)) || ' '}</mark>
          {text.slice(end, end + CONTEXT)}
          {text.length > end + CONTEXT && '…'}
        </code>
      )}
      {sentenceOf(fault.message)}
    </p>
  );
}

interface BoxProps {
  label: ComponentChildren;
  text?: string;
  hint?: string;
  fault?: Fault | false;
  /** For a range, which may be pasted with its line breaks. */
  isLong?: boolean;
  onText(text: string): void;
  onFocus?(): void;
}

export function Box({ label, text = '', hint, fault, isLong, onText, onFocus }: BoxProps): JSX.Element {
  const id = useId();
  const attributes = {
    id,
    value: text,
    placeholder: hint,
    spellcheck: false,
    autocapitalize: 'off',
    autocomplete: 'off',
    'aria-invalid': Boolean(fault),
    'aria-describedby': fault ? `${id}-fault` : undefined,
    onInput: ({ target }: Event) => onText((target as HTMLInputElement).value),
    onFocus,
  } as const;
  return (
    <div class="box">
      <label for={id}>{label}</label>
      {isLong ? <textarea rows={1} {...attributes} /> : <input {...attributes} />}
      <Problem fault={fault || undefined} text={isLong ? text : undefined} id={`${id}-fault`} />
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  choices: Readonly<Record<Value, string>>;
  chosen: Value;
  onChoice(value: NoInfer<Value>): void;
}

export function Choice<Value extends string>({ label, choices, chosen, onChoice }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(choices) as Value[]).map((value) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => onChoice(value)}>
          {choices[value]}
        </button>
      ))}
    </fieldset>
  );
}

export function Progress({ job: { progress } }: { job: Job<unknown> }): JSX.Element {
  return <progress aria-label="Progress" class={progress === 1 ? 'done' : ''} value={progress} />;
}

/** A grid of buttons is one stop for the Tab key, and the arrow keys move in it. Returns the button moved to. */
export function moveByArrow(event: KeyboardEvent, across: number): number | undefined {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (step === undefined) return undefined;
  event.preventDefault();
  const to = buttons[from + step] ? from + step : from;
  for (const [at, button] of buttons.entries()) button.tabIndex = at === to ? 0 : -1;
  buttons[to].focus();
  return to;
}

interface PickerProps {
  label: string;
  game: Game;
  /** The cards that are picked. Any other text is replaced by the first pick. */
  text?: string;
  most: number;
  /** The cards that are in use anywhere. */
  used: ReadonlySet<string>;
  onText(text: string): void;
}

export function CardPicker({ label, game, text = '', most, used, onText }: PickerProps): JSX.Element {
  const picked = (tryCards(text) ?? []).map(cardName);
  const ranks = [...RANK_NAMES.keys()].slice(game.lowestRank).reverse();
  // A pick beyond the last place takes that place, so that one click tries another river.
  const toggle = (card: string): void =>
    onText(
      (picked.includes(card) ? picked.filter((other) => other !== card) : [...picked.slice(0, most - 1), card]).join(
        '',
      ),
    );
  return (
    <fieldset
      class="picker"
      aria-label={label}
      style={{ '--across': ranks.length }}
      onKeyDown={(event) => moveByArrow(event, ranks.length)}
    >
      {SUITS.flatMap(({ suit, letter, name }, row) =>
        ranks.map((rank, column) => {
          const card = cardName(cardOf(rank, suit));
          const isTaken = used.has(card) && !picked.includes(card);
          return (
            <button
              key={card}
              type="button"
              class={letter}
              tabIndex={row + column === 0 ? 0 : -1}
              aria-label={`${RANK_NAMES[rank]} of ${name}`}
              aria-pressed={picked.includes(card)}
              aria-disabled={isTaken}
              onClick={() => isTaken || toggle(card)}
            >
              {withSuitSymbol(card)}
            </button>
          );
        }),
      )}
    </fieldset>
  );
}

/** Shows the command too, as a page from a plain http:// host has no clipboard. */
export function CopyCommand({ command }: { command?: string }): JSX.Element {
  const [copied, setCopied] = useState<{ command?: string; hasWorked?: boolean }>({});
  const copy = async (): Promise<void> => {
    setCopied({ command });
    await navigator.clipboard?.writeText(command as string).then(
      () => setCopied({ command, hasWorked: true }),
      () => {},
    );
  };
  const isShown = command !== undefined && copied.command === command;
  return (
    <>
      <button type="button" disabled={!command} onClick={copy}>
        {isShown && copied.hasWorked ? 'Copied' : 'Copy as a command'}
      </button>
      {isShown && <code class="command">{command}</code>}
    </>
  );
}
