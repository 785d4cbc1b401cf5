import { Refusal } from '../engine/refusal';

/** Input ended before the game did, or a file can't be used. */
export const FAILED = 1;
/** A wrong flag, rule or outcome. */
export const WRONG_USE = 2;
/** A check found a broken rule. */
export const BROKEN = 3;
/** A check found nothing broken, but couldn't judge everything. */
export const UNSURE = 4;
/** What shells report for Ctrl+C. */
export const INTERRUPTED = 130;

/** Ends the command with FAILED. A plain Refusal ends it with WRONG_USE. */
export class Failure extends Error {}

/** Any trouble with a file is a Failure, even a wrong rule inside it. */
export async function withFile<Value>(action: () => Promise<Value>): Promise<Value> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof Refusal ? new Failure(error.message) : error;
  }
}
