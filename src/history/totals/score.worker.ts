import { serve } from '../../pool/task.js';
import { scoreUnit } from './score-unit.js';

export default serve(scoreUnit);
