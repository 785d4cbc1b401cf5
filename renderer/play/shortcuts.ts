/** A game's keys, in the main window and on the projector. */
import type { StageView } from '../../main/host/play/view';
import { request } from '../common/bridge';
import { isTextBox, keyOf, undoOrRedoOf } from '../common/keys';
import type { Action } from '../games/stage';
import { actionsOf } from './controls';

const WORKING_BUTTON = 'button:not([data-action][aria-disabled])';

/** Does what the key stands for, and gives the action that it played, if any. */
export function playKey(event: KeyboardEvent, view: StageView, singleKeysAreOn: boolean): Action | undefined {
  const { target } = event;
  if (!(target instanceof Element) || isTextBox(target) || document.querySelector('dialog[open]')) return undefined;

  const step = undoOrRedoOf(event);
  if (step) {
    event.preventDefault();
    void request('control', step);
  }
  if (!singleKeysAreOn || event.ctrlKey || event.metaKey || event.altKey) return undefined;

  const key = keyOf(event);
  const pressesButton = (key === 'enter' || key === ' ') && target.matches(WORKING_BUTTON);
  const action = actionsOf(view).find(({ keys, isOff }) => !isOff && keys.includes(key));
  if (!action || pressesButton || target.closest('game-console')) return undefined;
  event.preventDefault();
  if (event.repeat) return undefined;
  action.perform();
  return action;
}
