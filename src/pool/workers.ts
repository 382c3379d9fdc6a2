/** A running set of worker threads, all serving one worker module. */
export interface Workers {
  run(input: unknown): Promise<unknown>;
  stop(): Promise<void>;
}
