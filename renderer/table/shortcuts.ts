/** What a key press means on a game's screen. */
import { isComposing } from '../common/forms';
import type { Action } from '../games/stage';

export type Shortcut = 'undo' | 'redo' | 'toConsole' | 'toStage' | 'ignore' | Action;

/** An Enter this soon after a letter ends a word typed out of habit, whose first letter has already played. */
const HABIT_MILLISECONDS = 2000;

export class Shortcuts {
  private lastLetterAt = -Infinity;

  read(event: KeyboardEvent, actions: Action[], singleKeysAreOn: boolean): Shortcut | undefined {
    const { target } = event;
    if (isComposing(event) || event.altKey || document.querySelector('dialog[open]')) return undefined;
    const key = event.key.toLowerCase();
    const field = target instanceof HTMLInputElement ? target : undefined;

    if (event.ctrlKey || event.metaKey) {
      // A field with text in it has an undo of its own.
      if (field?.value) return undefined;
      if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
      return key === 'y' ? 'redo' : undefined;
    }
    const isPress = key === 'enter' || (key === ' ' && !field);
    if (isPress && event.repeat) return 'ignore';
    if (field) return key === 'escape' ? 'toStage' : undefined;
    if (!singleKeysAreOn) return undefined;
    if (key === '/') return 'toConsole';

    const endsWord = key === 'enter' && event.timeStamp - this.lastLetterAt < HABIT_MILLISECONDS;
    this.lastLetterAt = /^[a-z]$/.test(key) ? event.timeStamp : -Infinity;
    if (endsWord) return 'ignore';
    if (isPress && target instanceof HTMLButtonElement) return undefined;
    return event.repeat ? undefined : actions.find(({ keys }) => keys.includes(key));
  }
}
