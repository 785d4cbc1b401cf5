import { Refusal } from '../../engine/refusal';

/** What the teacher reads when an error stopped the checking of one student's work. */
export function whyUnjudged(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY') {
    return 'The program printed more than the checker has the memory to judge.';
  }
  return `The checker itself went wrong on this work (${String(error)}).`;
}
