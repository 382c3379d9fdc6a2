// Sizes that both sides of the kernel's boundary need. A *.layout.ts file is plain TypeScript that exports whole
// numbers. The AssemblyScript imports it too, and the build hands it each one as a constant u32.
import { CATEGORIES } from './games.js';
import { BUCKET_SHIFTS } from './hash.js';

export { ACE, BOARD_SIZE, CARD_COUNT, COMBO_COUNT, MAX_PLAYERS, RANK_COUNT, SUIT_COUNT } from '../cards/card.js';
export { LOW_BASE } from './value.js';

export const VECTOR_BYTES = 16;
export const CATEGORY_COUNT = CATEGORIES.length;
/** Values run from 1 to 7462, and 0 stands for none. */
export const VALUE_COUNT = 7463;

export const BUCKET_SHIFT_5 = BUCKET_SHIFTS[5];
export const BUCKET_SHIFT_7 = BUCKET_SHIFTS[7];
export const SLOTS_5 = 8192;
export const SLOTS_7 = 65536;

/** The hands that one call of `evaluateBatch` can rank. */
export const BATCH_SIZE = 4096;
export const HAND_BYTES = 7;
/** Six hole cards and a board. */
export const MOST_ROW_BYTES = 11;

/** The players whose hands of equal ranks a deal walk can play together. */
export const MOST_GROUPED = 3;
