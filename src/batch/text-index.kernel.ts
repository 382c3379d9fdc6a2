export { ANSWERS, firstWithoutTemplate, NAMES, TEMPLATE_LENGTHS, TEMPLATES, writeAnswers } from './text-answers.kernel';
export { BYTE_FLAGS, CARDS_BY_NAME, COLUMN_KINDS, LINE_ENDS, LINES, rankLines } from './text-lines.kernel';
