import type { HandBuilder } from '../../model/builder.js';
import { readTime } from './time.js';

const OFFSET = /:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d$/;

/** For a format whose times are in UTC, unless they state an offset. */
export function readUtcTime(hand: HandBuilder, text: string): void {
  readTime(hand, text);
  if (hand.time && OFFSET.test(text)) readTime(hand, new Date(text).toJSON() ?? '');
  if (hand.time) hand.zone = 'UTC';
}
