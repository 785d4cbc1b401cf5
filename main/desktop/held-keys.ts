/**
 * If Ctrl is let go first, as in a slow Ctrl+R, the letter starts to repeat. X11 reports the first repeat as a new press,
 * which would play a down. The page can't tell, since it may have been reloaded or only just opened.
 */
import type { WebContents } from 'electron';

/** Longer than any usual repeat delay. A key's release is missed when another window takes the focus. */
const LONGEST_HOLD_MILLISECONDS = 2000;

/** There is one keyboard, whichever window has it. */
let heldWithControl: { code: string; time: number } | undefined;

export function ignoreKeysHeldPastControl(contents: WebContents): void {
  contents.on('before-input-event', (event, { type, code, control }) => {
    const time = performance.now();
    const isHeld = code === heldWithControl?.code && time - heldWithControl.time < LONGEST_HOLD_MILLISECONDS;
    if (type === 'keyDown') {
      if (isHeld && !control) event.preventDefault();
      heldWithControl = control && code.startsWith('Key') ? { code, time } : undefined;
    } else if (isHeld) heldWithControl = undefined;
  });
}
