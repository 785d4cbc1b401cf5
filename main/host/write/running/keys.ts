/** Keys as a turtle program knows them, by Tk's names. */
import type { Question } from '../../../check/running/records';

/** As in the turtle's keys.py. */
const ANY_KEY = 'KeyPress';

/** By the browser's names. Letters, digits and the rest, such as Escape, are the same in both. */
const TK_NAMES = new Map(
  Object.entries({
    ArrowUp: 'Up',
    ArrowDown: 'Down',
    ArrowLeft: 'Left',
    ArrowRight: 'Right',
    Enter: 'Return',
    Backspace: 'BackSpace',
    PageUp: 'Prior',
    PageDown: 'Next',
    ' ': 'space',
    '+': 'plus',
    '-': 'minus',
    '=': 'equal',
    ',': 'comma',
    '.': 'period',
    '/': 'slash',
    '?': 'question',
  }),
);

/** Undefined if the program isn't listening for that key. */
export function answerFor(key: string, { reader, keys }: Question): string | undefined {
  if (reader !== 'key') return undefined;
  const name = TK_NAMES.get(key) ?? key;
  const bound = [name, key].find((one) => keys?.includes(one));
  return bound ?? (keys?.includes(ANY_KEY) && /^\S+$/.test(name) ? name : undefined);
}

export function keyLabels({ keys }: Question): { key: string; label: string }[] {
  return (keys ?? []).map((key) => (key === ANY_KEY ? { key: 'space', label: 'any key' } : { key, label: key }));
}
