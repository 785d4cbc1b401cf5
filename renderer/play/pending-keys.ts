/** A letter that makes a choice waits a moment, since it may be the p of "please", and a season has no undo. */
import type { Action } from '../games/stage';

/** Most gaps between two letters of a word are shorter than this. */
const WAIT_MILLISECONDS = 300;

export class PendingKeys {
  private word = '';
  private actions: Action[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  /** Takes a character that was typed on the stage, and the action that it stands for, if any. */
  type(character: string, action?: Action): void {
    // No word begins with one of a game's letters twice.
    if (action && this.word.endsWith(character)) this.play();
    const [first] = this.actions;
    if (!first && (action?.repeats || character === ' ')) return void action?.perform();

    this.word += character;
    if (action && character !== ' ') this.actions.push(action);
    // Someone who spells out "pass" means it.
    else if (!first?.label.toLowerCase().startsWith(this.word)) return this.drop();
    clearTimeout(this.timer);
    this.timer = setTimeout(this.play, WAIT_MILLISECONDS);
  }

  /** Any other input ends the wait, so that nothing happens out of order. */
  readonly play = (): void => {
    const { actions } = this;
    this.drop();
    for (const action of actions) action.perform();
  };

  drop(): void {
    clearTimeout(this.timer);
    [this.word, this.actions] = ['', []];
  }
}
