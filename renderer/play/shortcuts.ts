/** What a key press means on a game's screen. */
import { isComposing } from '../common/forms';
import { keyOf, undoOrRedoOf, type UndoOrRedo } from '../common/keys';
import type { Action } from '../games/stage';

export type Shortcut = UndoOrRedo | 'toConsole' | 'toStage' | 'ignore' | Action;

/** An Enter this soon after a letter ends a word typed out of habit, whose first letter has already played. */
const HABIT_MILLISECONDS = 2000;

/** A key this soon after a letter that means nothing here is part of a word, such as the p of "help". */
const WORD_MILLISECONDS = 700;

export class Shortcuts {
  private lastInWordAt = -Infinity;
  /** One press too many of a key that has just stopped meaning anything starts no word. */
  private lastPlayed?: string;
  private lastLetterAt = -Infinity;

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

    const endsWord = key === 'enter' && event.timeStamp - this.lastLetterAt < HABIT_MILLISECONDS;
    this.lastLetterAt = /^[a-z]$/.test(key) ? event.timeStamp : -Infinity;
    if (key === 'enter') this.lastInWordAt = -Infinity;
    if (endsWord) return 'ignore';
    if (isPress && target instanceof HTMLButtonElement) return undefined;
    const action = actions.find(({ keys }) => keys.includes(key));
    const isInWord = event.timeStamp - this.lastInWordAt < WORD_MILLISECONDS;
    const isStray = !action && actions.length > 0 && /^[a-z]$/.test(key) && key !== this.lastPlayed;
    if (action && !isInWord) this.lastPlayed = key;
    this.lastInWordAt = event.key.length === 1 && (isStray || isInWord) ? event.timeStamp : -Infinity;
    return event.repeat || isInWord ? undefined : action;
  }
}
