import { Refusal } from '../engine/refusal';

/** A refusal in a form's own words, with the fields to mark. */
export interface Problem {
  text: string;
  fields: string[];
}

export function problemOf({ inForm, message }: Refusal): Problem {
  return { text: inForm?.text ?? message, fields: inForm?.fields ?? [] };
}

/** For forms, which show a refusal beside their fields and not as a notice. */
export async function problemWith(action: () => unknown): Promise<Problem | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return problemOf(error);
    throw error;
  }
}
