/** Typing that misses its box, because a click took the focus away, would be lost. These find the box for it. */

type Box = HTMLInputElement | HTMLTextAreaElement;

const BOXES = 'textarea, input:not([type=radio], [type=checkbox], [type=file])';

let lastBox: Box | undefined;
let clicked: EventTarget | null = null;

/** A list that was clicked keeps the focus, and words meant for a box would choose another item in it. */
export const wasClicked = (list: EventTarget | null): boolean => list instanceof HTMLSelectElement && list === clicked;

export const isVisibleCharacter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey;

/** The box that had the focus last, if it is still showing in `area`. */
export function lastBoxIn(area: Element): Box | undefined {
  return lastBox && area.contains(lastBox) && lastBox.offsetParent ? lastBox : undefined;
}

/** A stray key mustn't replace what was left selected. */
export function goOnTyping(box: Box): void {
  box.focus();
  if (box.selectionEnd !== null) box.selectionStart = box.selectionEnd;
}

/** Its text came from earlier, so what is typed starts a line of its own. */
function startLine(box: HTMLTextAreaElement): void {
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  if (/.$/.test(box.value)) box.setRangeText('\n', box.value.length, box.value.length, 'end');
}

/** A screen's main box is its text area. A game's screen has keys of its own, and decides for itself. */
export function catchMissedTyping(): void {
  addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(BOXES)) lastBox = target as Box;
  });
  addEventListener('pointerdown', ({ target }) => (clicked = target), { capture: true });
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') clicked = null;
    const area = document.querySelector('dialog[open]') ?? document.querySelector('.screen > :not(game-screen)');
    const { target } = event;
    const isTaken = target instanceof Element && target.matches(`${BOXES}, select`) && !wasClicked(target);
    if (!area || isTaken || !isVisibleCharacter(event)) return;
    const [last, main] = [lastBoxIn(area), area.querySelector('textarea')];
    if (last) goOnTyping(last);
    else if (main) startLine(main);
    else if (wasClicked(target)) event.preventDefault();
  });
}
