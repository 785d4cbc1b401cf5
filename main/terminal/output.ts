import { setTimeout } from 'node:timers/promises';
import picocolors from 'picocolors';
import type { Setup } from '../engine/setup';
import { plainText, type Beat } from '../engine/transcript';
import { line, printable, type Line, type Tone } from '../engine/words';

/** Node's types call `isTTY` a boolean, but on a pipe it is undefined. */
export function isTerminal({ isTTY }: { isTTY?: boolean }): boolean {
  return isTTY === true;
}

function paint(told: Line, stream: NodeJS.WriteStream): string {
  const colors = picocolors.createColors(isTerminal(stream) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
  const styles: Partial<Record<Tone, (text: string) => string>> = {
    status: colors.bold,
    good: colors.green,
    great: (text) => colors.bold(colors.yellow(text)),
    bad: colors.red,
    announcer: colors.yellow,
    first: colors.cyan,
    second: colors.magenta,
    note: colors.dim,
    error: colors.red,
    drawing: colors.green,
  };
  return (styles[told.tone] ?? String)(plainText(told));
}

export function paintText(tone: Tone, text: string): string {
  return paint(line(tone, text), process.stdout);
}

export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${paint(line('error', message), process.stderr)}\n`);
}

export function printJson(value: object): void {
  // JSON leaves some control characters raw. Their spelled-out form is valid JSON for the same text.
  print(printable(JSON.stringify(value)));
}

/** Tells a game: in words, or with `json` as data, in which case words for the player go to standard error. */
export class Output {
  readonly stream: NodeJS.WriteStream;

  constructor(private readonly json = false) {
    this.stream = json ? process.stderr : process.stdout;
  }

  say(lines: readonly Line[]): void {
    for (const told of lines) this.stream.write(`${paint(told, this.stream)}\n`);
  }

  /** Shows an answer that wasn't typed on this screen, so that the output still reads like a typed game. */
  echo(question: string, answer: string): void {
    if (!this.json) print(plainText(line('echo', `${question} ${answer}`.trimEnd())));
  }

  /** For scripts only: nothing is printed without `--json`. */
  data(value: object | undefined): void {
    if (this.json && value) printJson(value);
  }

  async tell({ game, seed }: Setup, beats: readonly Beat[]): Promise<void> {
    for (const { lines, event, pause } of beats) {
      // The prompt asks the questions and shows the answers.
      const told = lines.filter(({ tone }) => tone !== 'question' && tone !== 'echo');
      if (!this.json) {
        if (pause && process.stdout.isTTY) await setTimeout(pause);
        this.say(told);
      } else if (event !== undefined) {
        this.data(game.toJson(event, seed));
      } else {
        for (const note of told) this.data({ type: 'note', text: plainText(note) });
      }
    }
  }
}
