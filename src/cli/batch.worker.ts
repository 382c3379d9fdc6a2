import { serve } from '../pool/serve.js';
import { answerUnit } from './batch-task.js';

export default serve(answerUnit);
