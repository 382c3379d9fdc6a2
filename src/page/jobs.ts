// The page's end of the Worker in engine.ts.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answers, Reply, Request } from './engine.js';
import type { Spot } from './spot.js';

export interface Job<Answer> extends Reply<Answer> {
  /** The answer is to an earlier spot. It is kept so that the page does not jump, and must not look current. */
  readonly isStale: boolean;
}

const source = (document.getElementById('engine') as HTMLScriptElement).text;
const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
let lastId = 0;

/** Runs a job whenever `inputs`, the parts of the spot that it reads, change. Without them it does not run. */
export function useJob<Kind extends keyof Answers>(kind: Kind, spot: Spot, inputs: unknown): Job<Answers[Kind]> {
  const key = JSON.stringify(inputs);
  const [last, setLast] = useState<Reply<Answers[Kind]> & { key?: string; answerKey?: string }>({ progress: 0 });
  useLayoutEffect(() => {
    if (!inputs) return;
    const id = ++lastId;
    const receive = (reply: Reply<Answers[Kind]>): void =>
      setLast((before) => ({
        ...reply,
        key,
        command: reply.command ?? (before.key === key ? before.command : undefined),
        answer: reply.answer ?? before.answer,
        answerKey: reply.answer ? key : reply.fault ? undefined : before.answerKey,
      }));
    const onMessage = ({ data }: MessageEvent): unknown => data.id === id && receive(data.reply);
    const onError = ({ message }: ErrorEvent): void =>
      receive({
        fault: { message: `the engine stopped (${message ?? 'it could not start'}); reload the page` },
        progress: 1,
      });
    worker.addEventListener('message', onMessage);
    worker.addEventListener('error', onError);
    worker.postMessage({ kind, id, spot } satisfies Request);
    return () => {
      worker.removeEventListener('message', onMessage);
      worker.removeEventListener('error', onError);
      worker.postMessage({ kind, id } satisfies Request);
    };
  }, [key]);
  const isStale = last.answerKey !== key;
  return last.key === key ? { ...last, isStale } : { answer: last.answer, progress: inputs ? 0 : 1, isStale };
}
