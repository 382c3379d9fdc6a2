import { serve } from '../pool/serve.js';
import { samplingTask } from './units.js';

export default serve(samplingTask.run);
