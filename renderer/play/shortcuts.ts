/** What a key press does on a game's screen. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { StageView } from '../../main/host/play/view';
import { request } from '../common/bridge';
import { isComposing } from '../common/forms';
import { keyOf, undoOrRedoOf, type UndoOrRedo } from '../common/keys';
import { stageOf } from '../games/registry';
import type { Action } from '../games/stage';
import { boxCanTake } from '../shell/box-undo';
import { isVisibleCharacter } from '../shell/missed-typing';
import { actionsOf } from './controls';
import { PendingKeys } from './pending-keys';
import { StrayTyping } from './stray-typing';

export type Shortcut = UndoOrRedo | 'toConsole' | 'toBox' | 'toStage' | 'ignore' | Action;

const OTHER_INPUT = ['pointerdown', 'blur', 'pagehide'];
const SHEET = '.stage:has(input)';
const WORKING_BUTTON = 'button:not([data-action][aria-disabled])';

/** A box's own undo and redo come first. The prompt and the score box are emptied with each answer, and then have none. */
function isForTheBox(box: HTMLInputElement, step: UndoOrRedo, isHeld: boolean): boolean {
  return isHeld || boxCanTake(box, step) || (step === 'undo' && (box.value !== '' || 'ownUndo' in box.dataset));
}

export class Shortcuts implements ReactiveController {
  private readonly pending = new PendingKeys();
  private readonly typing = new StrayTyping();
  /** By game. A key that has played there, such as Season's N, starts no word when it is pressed at the wrong time. */
  private readonly played = new Set<string>();

  constructor(
    view: ReactiveControllerHost,
    private readonly window: { hasConsole: boolean },
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    for (const type of OTHER_INPUT) addEventListener(type, this.pending.play, { capture: true });
  }

  hostDisconnected(): void {
    for (const type of OTHER_INPUT) removeEventListener(type, this.pending.play, { capture: true });
    this.pending.drop();
  }

  /** Plays what the key stands for. Moving the focus and showing the press are left to the view. */
  press(event: KeyboardEvent, view: StageView, singleKeysAreOn: boolean): Shortcut | undefined {
    const shortcut = this.read(event, view, singleKeysAreOn);
    const action = typeof shortcut === 'object' ? shortcut : undefined;
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && shortcut !== 'toConsole') {
      if (!event.repeat) this.pending.type(keyOf(event), action);
    } else {
      this.pending.play();
      action?.perform();
    }
    if (shortcut === 'undo' || shortcut === 'redo') void request('control', shortcut);
    return shortcut;
  }

  private read(event: KeyboardEvent, view: StageView, singleKeysAreOn: boolean): Shortcut | undefined {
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
    const isText = isVisibleCharacter(event) || (key === ' ' && target instanceof Element && target.matches(SHEET));
    if (isText && view.phase === 'playing' && stageOf(view.game).takesText) return 'toBox';

    const [actions, keyInGame] = [actionsOf(view), `${view.game} ${key}`];
    const action = actions.find(({ keys, isOff }) => !isOff && keys.includes(key));
    const meansNothing = !action && actions.length > 0 && !this.played.has(keyInGame);
    // Left alone, Enter or Space would press a button that has the focus.
    if (this.typing.follow(key, event.timeStamp, meansNothing)) return isPress ? 'ignore' : undefined;
    if (!action || (isPress && target instanceof Element && target.matches(WORKING_BUTTON))) return undefined;
    this.played.add(keyInGame);
    return event.repeat ? undefined : action;
  }
}
