import { serve } from '../../pool/task.js';
import { SCORE_TASK } from './score-chunk.js';

export default serve(SCORE_TASK.run);
