/** On a layout with no Latin letters, such as Russian or Greek, a key means the letter that is printed beside its own. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key) && code.startsWith('Key');
  return (isOtherScript ? code.slice('Key'.length) : key).toLowerCase();
}

export const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

export function undoOrRedoOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  const key = keyOf(event);
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}
