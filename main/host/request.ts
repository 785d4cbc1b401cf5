import type * as v from 'valibot';
import type { Features } from './features';

type Handler<Argument, Answer> = (features: Features, argument: Argument) => Answer | Promise<Answer>;

/** One thing that a view may ask for. The schema checks the argument at run time and types it at both ends. */
export interface Request<Argument, Answer> {
  schema: v.GenericSchema<Argument>;
  handle: Handler<Argument, Answer>;
  isQuery: boolean;
}

/** Changes nothing, and so is followed by no snapshot. */
export function query<Argument, Answer>(
  schema: v.GenericSchema<Argument>,
  handle: Handler<Argument, Answer>,
): Request<Argument, Answer> {
  return { schema, handle, isQuery: true };
}

/** May take its time, as one that opens a dialog does. Play goes on meanwhile. */
export const task: typeof query = (schema, handle) => ({ schema, handle, isQuery: false });

/** Changes state, and so waits its turn. */
export const change: typeof query = (schema, handle) =>
  task(schema, (features, argument) => features.arcade.inTurn(() => handle(features, argument)));
