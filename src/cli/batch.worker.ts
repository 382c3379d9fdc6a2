import { serve } from '../pool/serve.js';
import { answerAndCopy } from './batch-task.js';

export default serve(answerAndCopy);
