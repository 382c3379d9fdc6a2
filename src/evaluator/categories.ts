/** From weakest to strongest in Hold'em. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'royal-flush',
] as const;

export type Category = (typeof CATEGORIES)[number];

function swapped(order: readonly Category[], a: Category, b: Category): Category[] {
  return order.map((category) => (category === a ? b : category === b ? a : category));
}

const SHORT_DECK = swapped(CATEGORIES, 'flush', 'full-house');

/** Each order of five-card hands, from the weakest category. Each has its own generated tables. */
export const CATEGORY_ORDERS = {
  standard: CATEGORIES as readonly Category[],
  shortdeck: SHORT_DECK,
  'shortdeck-trips': swapped(SHORT_DECK, 'straight', 'three-of-a-kind'),
} as const;
