/** A browser keeps one undo list for the whole page, so Ctrl+Z in one box can erase another. Here each has its own. */
import { isComposing } from '../common/forms';
import { undoOrRedoOf, type UndoOrRedo } from '../common/keys';

interface Edits {
  /** The texts that each would bring back, the next one last. */
  undo: string[];
  redo: string[];
  /** A run of edits of one kind, such as typing, is one step, until one replaces a selection. */
  kind?: string;
  /** What the last edit left, if that is known. */
  text?: string;
}

const MENU_STEPS: Partial<Record<string, UndoOrRedo>> = { historyUndo: 'undo', historyRedo: 'redo' };

const editsByBox = new WeakMap<HTMLInputElement, Edits>();

/** Once the app has put other text in a box, its earlier edits belong to something else. */
function editsOf(box: HTMLInputElement): Edits {
  const kept = editsByBox.get(box);
  if (kept && (kept.text ?? box.value) === box.value) return kept;
  const edits = { undo: [], redo: [], text: box.value };
  editsByBox.set(box, edits);
  return edits;
}

function beginEdit(box: HTMLInputElement, kind: string): void {
  const edits = editsOf(box);
  const isNewStep = kind !== edits.kind || box.selectionStart !== box.selectionEnd;
  if (isNewStep && edits.undo.at(-1) !== box.value) edits.undo.push(box.value);
  Object.assign(edits, { kind, redo: [], text: undefined });
}

function endEdit(box: HTMLInputElement): void {
  editsOf(box).text = box.value;
}

export function boxCanTake(box: HTMLInputElement, step: UndoOrRedo): boolean {
  return editsOf(box)[step].length > 0;
}

function take(box: HTMLInputElement, step: UndoOrRedo): void {
  const edits = editsOf(box);
  const text = edits[step].pop();
  if (text === undefined) return;
  edits[step === 'undo' ? 'redo' : 'undo'].push(box.value);
  edits.kind = undefined;
  edits.text = box.value = text;
  for (const type of ['input', 'change']) box.dispatchEvent(new Event(type, { bubbles: true }));
}

export function giveBoxesTheirOwnUndo(): void {
  const inBox = (act: (box: HTMLInputElement) => void) => (event: Event) => {
    if (event.target instanceof HTMLInputElement) act(event.target);
  };
  const onStep = (event: Event, step: UndoOrRedo) => {
    // Text areas are on screens with no sheet, and keep the browser's finer undo.
    if (event.defaultPrevented || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    inBox((box) => take(box, step))(event);
  };

  addEventListener('keydown', (event) => {
    const step = undoOrRedoOf(event);
    if (step && !isComposing(event)) onStep(event, step);
  });
  addEventListener('beforeinput', (event) => {
    const step = MENU_STEPS[event.inputType];
    if (step) onStep(event, step);
    else inBox((box) => beginEdit(box, event.inputType))(event);
  });
  // A box may take a paste into its own hands, and then no `beforeinput` comes.
  addEventListener(
    'paste',
    inBox((box) => beginEdit(box, 'paste')),
    { capture: true },
  );
  addEventListener('input', inBox(endEdit), { capture: true });
  addEventListener(
    'focusout',
    inBox((box) => (editsOf(box).kind = undefined)),
  );
}
