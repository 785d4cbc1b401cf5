import type * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import type { Arcade } from '../arcade';

/** One thing that a view may ask for. The schema checks the argument at run time and types it at both ends. */
export interface Call<Argument, Answer> {
  schema: v.GenericSchema<Argument>;
  handle(arcade: Arcade, argument: Argument): Answer | Promise<Answer>;
}

/** A call that may take its time, such as one that opens a dialog. Play goes on meanwhile. */
export function call<Argument, Answer>(
  schema: v.GenericSchema<Argument>,
  handle: (arcade: Arcade, argument: Argument) => Answer | Promise<Answer>,
): Call<Argument, Answer> {
  return { schema, handle };
}

/** A call that changes state, and so waits its turn. */
export const change: typeof call = (schema, handle) =>
  call(schema, (arcade, argument) => arcade.inTurn(() => handle(arcade, argument)));

/** For forms, which show a refusal beside their fields and not as a notice. */
export async function problemWith(action: () => unknown): Promise<string | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
