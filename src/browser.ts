// The public library, less what needs Node.
export { parseCards } from './cards/parse.js';
export { type ErrorCode, RunoutError } from './errors.js';
