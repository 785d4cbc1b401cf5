/** The entry point of the `homeroom` command. Whatever happens, it ends with a sentence and never a stack trace. */
import { CommanderError } from 'commander';
import { Refusal } from '../engine/refusal';
import { causeOf, errorCode } from '../node/files';
import { runCommandLine } from './command-line';
import { Failure, FAILED, INTERRUPTED, WRONG_USE } from './exit-status';
import { printError } from './output';

function report(error: unknown): number {
  // Commander has already printed its help, version or complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USE;
  const isExpected = error instanceof Refusal || error instanceof Failure;
  printError(isExpected ? error.message : `Something unexpected went wrong: ${String(error)}`);
  return error instanceof Refusal ? WRONG_USE : FAILED;
}

// A reader such as `head` closes the pipe once it has seen enough.
process.stdout.on('error', (error: Error) => {
  const code = errorCode(error) ?? error.message;
  process.exit(code === 'EPIPE' ? 0 : report(new Failure(`Can't write the output: ${causeOf(code)}.`)));
});
process.stderr.on('error', () => process.exit(FAILED));
// Ahead of the file writer's own listener, which on Windows would end the process with status 1.
process.prependListener('SIGINT', () => {
  if (process.stderr.isTTY) process.stderr.write('\n');
  process.exit(INTERRUPTED);
});

runCommandLine(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = report(error);
});
