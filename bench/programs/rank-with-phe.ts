// What a user of phe would write to rank a file of hands.
import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const { evaluateBoard, handRank, rankDescription } = createRequire(import.meta.url)('phe');
const WRITE_LENGTH = 1 << 16;

let text = 'cards,value,category\n';
createInterface({ input: createReadStream(process.argv[2]) })
  .on('line', (line) => {
    const value = evaluateBoard(line);
    text += `${line},${value},${rankDescription[handRank(value)]}\n`;
    if (text.length < WRITE_LENGTH) return;
    process.stdout.write(text);
    text = '';
  })
  .on('close', () => process.stdout.write(text));
