import { helpLines, interpret, undoLines, type Intent } from '../engine/commands';
import type { Game } from '../engine/game';
import { courseOf } from '../engine/odds/coach';
import { createTasks } from '../engine/odds/tasks';
import { ScriptMismatch, type Playthrough } from '../engine/playthrough';
import { Refusal } from '../engine/refusal';
import { writeSavedGame, type SavedGame } from '../engine/saved-game';
import { beatsOf, heading } from '../engine/transcript';
import { line } from '../engine/words';
import { games } from '../games/registry';
import { writeUserFile } from '../node/files';
import { Failure, withFile } from './exit-status';
import type { Output } from './output';
import type { Prompt } from './prompt';
import { retell } from './replay';

interface PlayOptions {
  auto?: boolean;
  save?: string;
  isResumed?: boolean;
}

/** One game in the terminal, from its first line to its last. */
export class TerminalGame {
  private playthrough: Playthrough;
  private isAuto: boolean;
  private hasQuit = false;
  private readonly game: Game;
  private readonly tasks = createTasks(games);

  constructor(
    private readonly saved: SavedGame,
    private readonly options: PlayOptions,
    private readonly prompt: Prompt,
    private readonly output: Output,
  ) {
    this.playthrough = saved.playthrough;
    this.game = saved.playthrough.game;
    this.isAuto = options.auto ?? false;
    if (this.isAuto && this.game.autoAnswer === undefined) {
      throw new Refusal(`${this.game.title} needs your answers, so --auto can't play it.`);
    }
  }

  async play(): Promise<void> {
    // A file that is resumed stays as it is until there is an answer to add.
    if (!this.options.isResumed) await this.keep(this.playthrough);
    await retell(this.playthrough, this.output);
    while (!this.playthrough.isOver && !this.hasQuit) {
      const typed = this.isAuto
        ? String(this.game.autoAnswer)
        : await this.prompt.ask(this.game.narration.question(this.playthrough.state));
      if (typed === undefined) throw new Failure('The input ended before the game did.');
      try {
        await this.obey(interpret(this.game, typed));
      } catch (error) {
        // A pipe can't change its call, so every answer after this one would be out of step.
        const isFatal = error instanceof ScriptMismatch && !this.prompt.isInteractive;
        if (isFatal || !(error instanceof Refusal)) throw error;
        this.output.say([line('error', error.message)]);
      }
    }
  }

  private async obey(intent: Intent): Promise<void> {
    const { playthrough, output } = this;
    switch (intent.kind) {
      case 'answer':
        return this.advance(playthrough.play(intent.text));
      case 'redo':
        return this.advance(playthrough.redo());
      case 'undo':
        await this.keep(playthrough.undo());
        output.data({ type: 'undo' });
        return output.say(undoLines(this.playthrough));
      case 'help':
        return output.say(helpLines(playthrough.setup));
      case 'code':
        return output.say(heading(playthrough.setup));
      case 'hint':
        return output.say([line('announcer', this.tasks.advise(courseOf(playthrough)).text)]);
      case 'auto':
        this.isAuto = true;
        return;
      case 'quit':
        this.hasQuit = true;
    }
  }

  private async advance(next: Playthrough): Promise<void> {
    await this.keep(next);
    const latest = beatsOf(next).filter(({ move }) => move === next.moves.length);
    await this.output.tell(next.setup, latest);
  }

  private async keep(playthrough: Playthrough): Promise<void> {
    const { save } = this.options;
    // Boxes that were filled in ahead, in the window, stay in the file while the sheet is open.
    const { answers } = playthrough;
    const { draft: typed = [] } = this.saved;
    const draft = answers.length < typed.length ? typed.map((text, field) => answers[field] ?? text) : undefined;
    if (save !== undefined) await withFile(() => writeUserFile(save, writeSavedGame({ playthrough, draft })));
    this.playthrough = playthrough;
  }
}
