// The public library.
export * from './browser.js';
