/** A program's console: what it prints, as a terminal would show it. */
import { TERMINAL_CODES } from '../../../check/running/protocol';
import { findLast } from '../../../engine/lists';
import { restyle, type TextStyle } from './text-style';

export interface Span extends TextStyle {
  text: string;
  isTyped?: boolean;
}

export interface ConsoleLine {
  id: number;
  spans: Span[];
  /** Not printed: a dialog's words, a key that was pressed, or a slip that came out in the turtle's window. */
  aside?: 'dialog' | 'pressed' | 'drawn';
  isSlip?: boolean;
}

const MOST_LINES = 1000;
const LONGEST_LINE = 2000;
const MOST_LINES_IN_A_PRINT = 40;

/* eslint-disable no-control-regex -- A terminal is driven by control characters. */
const PIECES = new RegExp(`${TERMINAL_CODES.source}|[\\x00-\\x08\\x0a-\\x1f]|[^\\x00-\\x08\\x0a-\\x1f]+`, 'g');
/** A program that prints letter by letter sends its colour codes letter by letter too. */
const UNFINISHED_CODE = /\x1b(?:\[[0-?]{0,40})?$/;
const STYLE = /^\x1b\[([\d;]*)m$/;
const CLEARS_SCREEN = /^\x1b(?:c|\[[23]J)$/;
const IS_CONTROL = /^[\x00-\x08\x0a-\x1f]/;
/* eslint-enable no-control-regex */

const textOf = ({ spans }: ConsoleLine) => spans.map(({ text }) => text).join('');

export class Terminal {
  private all: ConsoleLine[] = [];
  /** The line that has had no newline yet. */
  private open?: ConsoleLine;
  private style: TextStyle = {};
  private unfinished = '';
  /** After a carriage return, what comes next takes the line's place, as in a countdown. */
  private isAtLineStart = false;
  private nextId = 0;

  get lines(): ConsoleLine[] {
    return this.all.slice(-MOST_LINES);
  }

  print(printed: string): void {
    const text = this.unfinished + printed;
    this.unfinished = UNFINISHED_CODE.exec(text)?.[0] ?? '';
    for (const piece of text.slice(0, text.length - this.unfinished.length).match(PIECES) ?? []) {
      if (IS_CONTROL.test(piece)) this.obey(piece);
      else this.append({ ...this.style, text: piece });
    }
  }

  echo(text: string): void {
    this.append({ text, isTyped: true });
    this.obey('\n');
  }

  addAside(aside: ConsoleLine['aside'], text: string): ConsoleLine {
    this.open = undefined;
    return Object.assign(this.addLine(), { aside, spans: [{ text: text.trim().slice(0, LONGEST_LINE) }] });
  }

  /** The wrong line is among the last few, since one print may hold several. */
  markSlip(text: string): void {
    const wrong = findLast(this.all.slice(-MOST_LINES_IN_A_PRINT), (line) => textOf(line).includes(text.trim()));
    (wrong ?? this.addAside('drawn', text)).isSlip = true;
  }

  private obey(code: string): void {
    const [, numbers] = STYLE.exec(code) ?? [];
    const last = this.open?.spans.at(-1);
    if (numbers !== undefined) this.style = restyle(this.style, numbers.split(';').map(Number));
    else if (CLEARS_SCREEN.test(code)) [this.all, this.open] = [[], undefined];
    else if (code === '\r') this.isAtLineStart = true;
    else if (code === '\b' && last) last.text = last.text.slice(0, -1);
    else if (code === '\n') {
      if (!this.open) this.addLine();
      [this.open, this.isAtLineStart] = [undefined, false];
    }
  }

  private append(span: Span): void {
    const line = (this.open ??= this.addLine());
    if (this.isAtLineStart) line.spans = [];
    this.isAtLineStart = false;
    const room = LONGEST_LINE - textOf(line).length;
    if (room > 0)
      line.spans.push({ ...span, text: span.text.length > room ? `${span.text.slice(0, room)}…` : span.text });
  }

  private addLine(): ConsoleLine {
    if (this.all.length > 2 * MOST_LINES) this.all = this.lines;
    const line = { id: this.nextId++, spans: [] };
    this.all.push(line);
    return line;
  }
}
