/** What a key press means on a game's screen. */
import { isComposing } from '../common/forms';
import { keyOf, undoOrRedoOf, type UndoOrRedo } from '../common/keys';
import type { Action } from '../games/stage';

export type Shortcut = UndoOrRedo | 'toConsole' | 'toStage' | 'ignore' | Action;

/** An Enter this soon after a character ends a word typed out of habit, whose first letter has already played. */
const HABIT_MILLISECONDS = 2000;

/** A key this soon after a character that means nothing here is part of a word, such as the p of "help". */
const WORD_MILLISECONDS = 700;

const INVISIBLE_WORD_KEYS = [' ', 'shift', 'capslock', 'backspace', 'dead', 'altgraph'];

export class Shortcuts {
  private lastInWordAt = -Infinity;
  /** One press too many of a key that has just stopped meaning anything starts no word. */
  private lastPlayed?: string;
  private lastTypedAt = -Infinity;

  read(event: KeyboardEvent, actions: Action[], singleKeysAreOn: boolean): Shortcut | undefined {
    const { target } = event;
    if (isComposing(event) || event.altKey || document.querySelector('dialog[open]')) return undefined;
    const key = keyOf(event);
    const isInConsole = target instanceof Element && target.closest('game-console') !== null;
    const field = target instanceof HTMLInputElement ? target : undefined;

    if (event.ctrlKey || event.metaKey) {
      // A field has an undo of its own. The prompt and the score box are emptied with each answer, and then have none.
      return field && (field.value || 'ownUndo' in field.dataset) ? undefined : undoOrRedoOf(event);
    }
    const isPress = key === 'enter' || (key === ' ' && !field);
    if (isPress && event.repeat) return 'ignore';
    if (key === 'escape' && (field ?? isInConsole)) return 'toStage';
    if (field) return key === '/' && field.value === '' && !isInConsole ? 'toConsole' : undefined;
    if (isInConsole) return event.key.length === 1 ? 'toConsole' : undefined;
    if (!singleKeysAreOn) return undefined;
    if (key === '/') return 'toConsole';
    return this.readOnStage(event, key, actions);
  }

  private readOnStage(event: KeyboardEvent, key: string, actions: Action[]): Shortcut | undefined {
    const { timeStamp, target, repeat } = event;
    const isInWord = timeStamp - this.lastInWordAt < WORD_MILLISECONDS;
    const endsWord = key === 'enter' && timeStamp - this.lastTypedAt < HABIT_MILLISECONDS;
    const action = actions.find(({ keys }) => keys.includes(key));

    const isVisible = event.key.length === 1 && key !== ' ';
    const startsWord = isVisible && !action && actions.length > 0 && key !== this.lastPlayed;
    const continuesWord = isInWord && (isVisible || INVISIBLE_WORD_KEYS.includes(key));
    this.lastInWordAt = startsWord || continuesWord ? timeStamp : -Infinity;
    this.lastTypedAt = isVisible || continuesWord ? timeStamp : -Infinity;

    // Left alone, either key would press a button that has the focus.
    if (endsWord || (key === ' ' && isInWord)) return 'ignore';
    if ((key === 'enter' || key === ' ') && target instanceof HTMLButtonElement) return undefined;
    if (!action || isInWord) return undefined;
    this.lastPlayed = key;
    return repeat ? undefined : action;
  }
}
