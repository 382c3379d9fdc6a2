export const BREAKDOWNS = ['hand', 'combo', 'card', 'category', 'made', 'flop'] as const;
export type BreakdownKind = (typeof BREAKDOWNS)[number];
