// The least that a reader of hand histories can do: look at each line once.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

let hands = 0;
createInterface({ input: createReadStream(process.argv[2]) })
  .on('line', (line) => {
    if (line.startsWith('PokerStars')) hands++;
  })
  .on('close', () => console.log(hands));
