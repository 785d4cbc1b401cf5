/** Tells words typed on the stage by mistake from keys that are meant, by the gaps between them. */

/** A key this soon after a character that means nothing here is part of a word, such as the p of "help". */
const WORD_MILLISECONDS = 700;

/** Long enough for a slow typist to find the next key, or to end a word with Enter out of habit. */
const SLOW_MILLISECONDS = 2000;

/** After only one stray letter, more of the game's keys than the ppr of "approve" are play. */
const LONGEST_RUN = 3;

const INVISIBLE_WORD_KEYS = [' ', 'shift', 'capslock', 'backspace', 'dead', 'altgraph'];

export class StrayTyping {
  private wordEndsAt = -Infinity;
  private lastTypedAt = -Infinity;
  private lastStray = { key: '', time: -Infinity };
  private keysToEndWord = Infinity;

  /** Takes each key in turn, and says whether it belongs to a word. */
  follow(key: string, time: number, meansNothing: boolean): boolean {
    const isVisible = key.length === 1 && key !== ' ';
    if (isVisible && !meansNothing && --this.keysToEndWord < 0) this.wordEndsAt = -Infinity;
    const isInWord = time < this.wordEndsAt || (key === 'enter' && time - this.lastTypedAt < SLOW_MILLISECONDS);
    const isTyping = isVisible || (isInWord && INVISIBLE_WORD_KEYS.includes(key));
    this.lastTypedAt = isTyping ? time : -Infinity;

    if (!isTyping) this.wordEndsAt = -Infinity;
    else if (isVisible && meansNothing) this.noteStray(key, time);
    else if (isInWord) this.extendWord(time + WORD_MILLISECONDS);
    return isInWord;
  }

  /** One stray key may be a near miss, soon put right. Two different ones are someone typing. */
  private noteStray(key: string, time: number): void {
    const isSoon = time - this.lastStray.time < SLOW_MILLISECONDS;
    const isSecond = isSoon && key !== this.lastStray.key;
    if (!isSoon) this.keysToEndWord = LONGEST_RUN;
    if (isSecond) this.keysToEndWord = Infinity;
    this.extendWord(time + (isSecond ? SLOW_MILLISECONDS : WORD_MILLISECONDS));
    this.lastStray = { key, time };
  }

  private extendWord(end: number): void {
    this.wordEndsAt = Math.max(this.wordEndsAt, end);
  }
}
