import { noChange } from 'lit';
import { Directive, directive, type AttributePart } from 'lit/directive.js';

class UnlessTyping extends Directive {
  render(text: string): unknown {
    return text;
  }

  override update({ element }: AttributePart, [text]: [string]): unknown {
    if (element instanceof HTMLInputElement && element !== document.activeElement) element.value = text;
    return noChange;
  }
}

/** Keeps a box's text up to date, except while it has the focus: the host's copy would undo a fast typist's last key. */
export const unlessTyping = directive(UnlessTyping);
