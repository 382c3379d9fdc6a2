// Names and paths are the user's own text: any length, and any width of character.
import stringWidth from 'string-width';
import type { Screen } from '../render/terminal.js';

/** Beyond ASCII, string-width takes much time and memory, which the tables' own signs need not cost. */
export function widthOf(text: string): number {
  return stringWidth(text.replace(/[±–…]/g, '-'));
}

/** At most `width` columns of printable `text`, from its start or from its end. */
export function clipped(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (widthOf(text) <= width) return text;
  const letters = keep === 'start' ? [...text] : [...text].reverse();
  let room = width - '…'.length;
  const end = letters.findIndex((letter) => {
    room -= widthOf(letter);
    return room < 0;
  });
  const kept = letters.slice(0, end);
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

/** Printable `text` as indented lines, broken between words, or between the parts of a list. */
export function wrapped(text: string | readonly string[], { width }: Screen, indent = ''): string {
  const lines: string[] = [];
  for (const word of typeof text === 'string' ? text.split(' ') : text) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines.map((line) => `${line}\n`).join('');
}
