import { serve } from '../pool/task.js';
import { answerAndCopy } from './answer.js';

export default serve(answerAndCopy);
