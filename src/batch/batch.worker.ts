import { serve } from '../pool/task.js';
import { answerAndCopy } from './task.js';

export default serve(answerAndCopy);
