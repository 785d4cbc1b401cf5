/** The answers that follow a game's sheet, such as the judges' scores. Fixing an earlier answer leaves them for Redo. */
import type { Playthrough } from '../../engine/playthrough';

export class LaterAnswers {
  /** The latest for each question, whether it stands or was taken back. */
  texts: string[];

  constructor(
    private readonly sheetSize: number,
    { moves, undone }: Playthrough,
    stored?: string[],
  ) {
    this.texts = stored ?? [...moves, ...undone].slice(sheetSize).map(({ answer }) => String(answer));
  }

  /** Notes the answers that stand in it, and gives it the rest to redo. */
  carryInto(playthrough: Playthrough): Playthrough {
    const { answers } = playthrough;
    if (answers.length < this.sheetSize) return playthrough;
    const given = answers.slice(this.sheetSize);
    const rest = this.texts.slice(given.length);
    this.texts = [...given, ...rest];
    return playthrough.withRedo(rest);
  }
}
