import type { Address } from './core.js';

export interface TextKernel {
  readonly LINES: Address;
  readonly LINE_ENDS: Address;
  readonly CARDS_BY_NAME: Address;
  readonly COLUMN_KINDS: Address;
  readonly BYTE_FLAGS: Address;
  readonly NAMES: Address;
  readonly TEMPLATES: Address;
  readonly TEMPLATE_LENGTHS: Address;
  readonly ANSWERS: Address;
  rankLines(bytes: number, columns: number, delimiter: number): number;
  firstWithoutTemplate(start: number, count: number): number;
  writeAnswers(count: number, longest: number, cardsAt: number, idAt: number, idWidth: number): number;
}
