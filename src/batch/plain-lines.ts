// Tells the kernel which lines it may answer: those whose cells need no trimming, escaping or quoting.
import { CARD_COUNT, cardName } from '../cards/card.js';
import type { Kernel } from '../evaluator/kernel.js';
import { fieldNearName } from './fields.js';
import {
  CARDS_COLUMN,
  ID_COLUMN,
  IGNORED_COLUMN,
  IN_ID,
  IN_IGNORED,
  MUST_BE_EMPTY_COLUMN,
  STARTS_ID,
} from './text.layout.js';
import type { Layout } from './types.js';

const BYTE_VALUES = 256;

export interface LineShape {
  columns: number;
  /** A byte; 0 where a line is one cell, and commas can only lie between cards. */
  delimiter: number;
  hasIds: boolean;
}

function kindOf(field: string | undefined, name = ''): number {
  if (field === undefined && !fieldNearName(name)) return IGNORED_COLUMN;
  return field === 'cards' ? CARDS_COLUMN : field === 'id' ? ID_COLUMN : MUST_BE_EMPTY_COLUMN;
}

function flagsOf(character: string): number {
  if ('\0\n"'.includes(character)) return 0;
  if (!/[ -~]/.test(character) || '\\,;'.includes(character)) return IN_IGNORED;
  return IN_IGNORED | IN_ID | (' =+-@'.includes(character) ? 0 : STARTS_ID);
}

export function describeLines(kernel: Kernel, memory: Buffer, layout: Layout): LineShape {
  const fields = layout.kind === 'csv' ? layout.fields : ['cards'];
  const delimiter = layout.kind === 'csv' && fields.length > 1 ? layout.delimiter.charCodeAt(0) : 0;
  const names = layout.kind === 'csv' ? layout.names : [];
  memory.set(
    fields.map((field, at) => kindOf(field, names[at])),
    kernel.COLUMN_KINDS.value,
  );
  for (let byte = 0; byte < BYTE_VALUES; byte++) {
    memory[kernel.BYTE_FLAGS.value + byte] = byte === delimiter ? 0 : flagsOf(String.fromCharCode(byte));
  }
  for (let card = 0; card < CARD_COUNT; card++) {
    const name = cardName(card);
    memory.write(name, kernel.NAMES.value + 2 * card);
    for (const spelling of [name, name.toLowerCase(), name.toUpperCase()]) {
      memory[kernel.CARDS_BY_NAME.value + (spelling.charCodeAt(0) | (spelling.charCodeAt(1) << 8))] = card + 1;
    }
  }
  return { columns: fields.length, delimiter, hasIds: fields.includes('id') };
}
