import { workerData } from 'node:worker_threads';
import { serve } from '../pool/task.js';
import { playUnit, type Unit } from './deals.js';

export default serve((unit: Unit) => playUnit(workerData, unit));
