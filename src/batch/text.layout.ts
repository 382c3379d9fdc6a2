/** The bytes of input that one call of `rankLines` can look at. */
export const LINES_ROOM = 65536;
/** The room for an answer, without its id. */
export const TEMPLATE_BYTES = 128;
export const MOST_COLUMNS = 64;

// What a column of a line holds.
export const CARDS_COLUMN = 0;
export const ID_COLUMN = 1;
export const IGNORED_COLUMN = 2;
/** One that would change the answer, such as `board`. */
export const MUST_BE_EMPTY_COLUMN = 3;

// Flags for a byte: where it can stand in a cell.
export const IN_IGNORED = 1;
export const IN_ID = 2;
export const STARTS_ID = 4;
