import { serve } from '../pool/serve.js';
import { exactTask } from './units.js';

export default serve(exactTask.run);
