export { prepareAllHands, sumHandsUnder } from './all-hands.kernel';
export { BATCH_CARDS, BATCH_VALUES, evaluateBatch } from './many-hands.kernel';
