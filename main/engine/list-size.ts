import { Refusal } from './refusal';

/** Room for a whole school's lines from a form, and small enough to store in any script. */
const LONGEST_LIST = 250_000;

export function checkListSize(text: string): void {
  if (text.length > LONGEST_LIST)
    throw new Refusal(`A list can hold at most ${LONGEST_LIST.toLocaleString('en')} characters.`);
}
