import { serve } from '../pool/serve.js';
import { answerUnit, type BatchUnit } from './batch-task.js';

export default serve(async (unit: BatchUnit) => {
  const answers = await answerUnit(unit);
  // Sent as they are, the bytes would take all of the buffer that they lie in along.
  return { ...answers, output: answers.output.slice() };
});
