import { runProgram } from './program.js';

// Not awaited at the top level, so that chunks which load later may import from this one.
runProgram(process.argv.slice(2));
