/** What a key press means on a game's screen. */
import { isComposing } from '../common/forms';
import { keyOf, undoOrRedoOf, type UndoOrRedo } from '../common/keys';
import type { Action } from '../games/stage';
import { boxCanTake } from '../shell/box-undo';
import { StrayTyping } from './stray-typing';

export type Shortcut = UndoOrRedo | 'toConsole' | 'toStage' | 'ignore' | Action;

const WORKING_BUTTON = 'button:not([data-action][aria-disabled])';

/** A box's own undo and redo come first. The prompt and the score box are emptied with each answer, and then have none. */
function isForTheBox(box: HTMLInputElement, step: UndoOrRedo, isHeld: boolean): boolean {
  return isHeld || boxCanTake(box, step) || (step === 'undo' && (box.value !== '' || 'ownUndo' in box.dataset));
}

export class Shortcuts {
  private readonly typing = new StrayTyping();
  /** One press too many of a key that has just stopped meaning anything starts no word. */
  private lastPlayed?: string;

  constructor(private readonly window: { hasConsole: boolean }) {}

  read(event: KeyboardEvent, actions: Action[], singleKeysAreOn: boolean): Shortcut | undefined {
    const { target } = event;
    if (isComposing(event) || event.altKey || document.querySelector('dialog[open]')) return undefined;
    const key = keyOf(event);
    const isInConsole = target instanceof Element && target.closest('game-console') !== null;
    const field = target instanceof HTMLInputElement ? target : undefined;

    if (event.ctrlKey || event.metaKey) {
      const step = undoOrRedoOf(event);
      return step && field && isForTheBox(field, step, event.repeat) ? undefined : step;
    }
    const isPress = key === 'enter' || (key === ' ' && !field);
    if (isPress && event.repeat) return 'ignore';
    if (key === 'escape' && (field ?? isInConsole)) return 'toStage';
    if (field) return key === '/' && field.value === '' && !isInConsole ? 'toConsole' : undefined;
    if (isInConsole) return event.key.length === 1 ? 'toConsole' : undefined;
    if (!singleKeysAreOn) return undefined;
    if (key === '/' && this.window.hasConsole) return 'toConsole';

    const action = actions.find(({ keys, isOff }) => !isOff && keys.includes(key));
    const meansNothing = !action && actions.length > 0 && key !== this.lastPlayed;
    // Left alone, Enter or Space would press a button that has the focus.
    if (this.typing.follow(key, event.timeStamp, meansNothing)) return isPress ? 'ignore' : undefined;
    if (!action || (isPress && target instanceof Element && target.matches(WORKING_BUTTON))) return undefined;
    this.lastPlayed = key;
    return event.repeat ? undefined : action;
  }
}
