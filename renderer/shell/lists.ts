/** A list that was clicked keeps the focus, and words meant for a box would choose another item in it. */

let clicked: EventTarget | null = null;

export const wasClicked = (list: EventTarget | null): boolean => list instanceof HTMLSelectElement && list === clicked;

/** Typing still chooses in a list that is open, or that was reached by Tab. */
export function guardClickedLists(): void {
  addEventListener('pointerdown', ({ target }) => (clicked = target), { capture: true });
  addEventListener('keydown', (event) => {
    const isCharacter = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (event.key === 'Tab') clicked = null;
    else if (isCharacter && wasClicked(event.target)) event.preventDefault();
  });
}
