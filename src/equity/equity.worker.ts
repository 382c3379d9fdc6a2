import { workerData } from 'node:worker_threads';
import { serve } from '../pool/task.js';
import { loadWork } from './work.js';

export default serve((await loadWork(workerData)).play);
