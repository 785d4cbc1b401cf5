import { once } from 'node:events';
import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { decodeText, utf16Flavour } from '../engine/decode-text';
import { plainText } from '../engine/transcript';
import { line } from '../engine/words';
import { Failure } from './exit-status';
import { isTerminal, type Output } from './output';

const LONGEST_LINE = 2 ** 20;

/** Reads a pipe in the same encodings as a file. Only whole lines show which of the 8-bit ones it is in. */
async function* decode(input: AsyncIterable<Buffer>, onTooLong: () => void): AsyncGenerator<string> {
  let utf16: TextDecoder | false | undefined;
  let unfinished = Buffer.alloc(0);
  let lineLength = 0;
  for await (const bytes of input) {
    const newline = bytes.lastIndexOf('\n');
    lineLength = newline < 0 ? lineLength + bytes.length : bytes.length - newline;
    if (lineLength > LONGEST_LINE) {
      onTooLong();
      return;
    }
    const flavour = utf16Flavour(bytes);
    utf16 ??= flavour !== undefined && new TextDecoder(flavour);
    if (utf16) {
      yield utf16.decode(bytes, { stream: true });
      continue;
    }
    const waiting = Buffer.concat([unfinished, bytes]);
    const end = waiting.lastIndexOf('\n') + 1;
    yield decodeText(waiting.subarray(0, end));
    unfinished = waiting.subarray(end);
  }
  if (unfinished.length > 0) yield decodeText(Buffer.concat([unfinished, Buffer.from('\n')]));
}

/** Asks questions, of a person at a terminal or of a pipe. Input isn't touched until the first question. */
export class Prompt {
  readonly isInteractive = isTerminal(process.stdin);
  private reader?: Interface;
  private lines?: AsyncIterator<string, undefined>;
  private hasEnded = false;
  private isLineTooLong = false;
  /** Lines that were typed or pasted before their question was asked. */
  private typedAhead = 0;

  constructor(private readonly output: Output) {}

  /** Gives undefined at the end of input. */
  async ask(question: string): Promise<string | undefined> {
    // A flood of piped answers has to leave room for Ctrl+C, and wait for whoever reads the output.
    if (!this.isInteractive)
      await (this.output.stream.writableNeedDrain ? once(this.output.stream, 'drain') : setImmediate());
    const reader = (this.reader ??= this.open());
    this.lines ??= reader[Symbol.asyncIterator]();
    const waitsForTyping = this.isInteractive && this.typedAhead === 0;
    const isOnScreen = waitsForTyping && isTerminal(this.output.stream);
    if (waitsForTyping && !this.hasEnded) {
      reader.setPrompt(`${plainText(line('question', question))} `);
      reader.prompt(true);
    }

    const { value } = await this.lines.next();
    if (this.isLineTooLong && (value === undefined || value.length > LONGEST_LINE / 4))
      throw new Failure('A line of input is over 1 MB, too long to be an answer.');
    if (this.isInteractive && value !== undefined) this.typedAhead--;
    reader.setPrompt('');
    if (!isOnScreen) this.output.echo(question, value ?? '');
    else if (value === undefined) this.output.stream.write('\n');
    return value;
  }

  close(): void {
    this.reader?.close();
    if (this.reader) process.stdin.destroy();
  }

  private open(): Interface {
    if (!this.isInteractive) {
      // Closing the prompt cuts off a pipe that still has lines in it, which is no fault.
      const input = Readable.from(decode(process.stdin, () => (this.isLineTooLong = true))).on(
        'error',
        () => undefined,
      );
      return createInterface({ input, crlfDelay: Infinity });
    }
    // With the output redirected, the person typing still needs to see the question.
    const output = this.output.stream.isTTY ? this.output.stream : process.stderr;
    return (
      createInterface({ input: process.stdin, output })
        .on('line', () => this.typedAhead++)
        .on('SIGINT', () => process.emit('SIGINT'))
        // After Ctrl+Z and fg, the input stays paused until it is asked for again.
        .on('SIGCONT', () => this.reader?.prompt(true))
        .on('close', () => (this.hasEnded = true))
    );
  }
}
