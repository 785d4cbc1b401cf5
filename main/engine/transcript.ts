/** A playthrough told beat by beat. The window's console, the terminal and exported text all come from here. */
import type { Step, Timing } from './game';
import { writeCode } from './game-code';
import { describeChanges } from './house-rules';
import type { Playthrough } from './playthrough';
import type { Setup } from './setup';
import { count, line, printable, type Line } from './words';

export interface Beat extends Timing {
  /** How many answers have been given by this beat. */
  move: number;
  lines: Line[];
  event?: unknown;
}

export function heading(setup: Setup): Line[] {
  const changes = describeChanges(setup.game.houseRules, setup.rules);
  return [
    line('note', `${setup.game.title}. Seed ${setup.seed}.`),
    line('note', `${setup.game.codeName ?? 'Game code'}: ${writeCode(setup)}`),
    ...(changes ? [line('note', `House rules: ${changes}.`)] : []),
  ];
}

export function echo(text: string): Line {
  return line('echo', `> ${text}`);
}

export function beatsOf({ setup, opening, moves }: Playthrough): Beat[] {
  const { narration, rulebook } = setup.game;
  const beats: Beat[] = [];
  let drawn = 0;

  const tell = (move: number, lead: Line[], { state, events }: Step, draws: number) => {
    beats.push({ move, lines: lead });
    for (const event of events) {
      beats.push({
        move,
        event,
        lines: narration.tell(event, state, setup.rules, setup.seed),
        ...narration.timing(event),
      });
    }
    drawn += draws;
    const isOver = rulebook.turn(state, setup.rules).kind === 'over';
    const unused = setup.script.slice(drawn);
    const lines = [];
    if (isOver && unused.length > 0) {
      lines.push(line('note', `The script has ${count(unused.length, 'outcome')} left over: ${unused.join(', ')}.`));
    }
    if (!isOver && draws > 0 && unused.length === 0 && drawn - draws < setup.script.length) {
      lines.push(line('note', 'The script has run out, so the seed takes over.'));
    }
    if (!isOver) lines.push(line('question', narration.question(state)));
    beats.push({ move, lines });
  };

  tell(0, heading(setup), opening, opening.outcomes.length);
  moves.forEach((move, index) => {
    tell(index + 1, [echo(String(move.answer))], move, move.outcomes.length);
  });
  return beats;
}

/** For a terminal or a text file, where there is no page layout for direction isolates to help. */
export function plainText({ text }: Line): string {
  return printable(text.replace(/[\u2066-\u2069]/g, ''));
}

export function transcriptOf(playthrough: Playthrough): string {
  return beatsOf(playthrough)
    .flatMap(({ lines }) => lines.map((told) => `${plainText(told)}\n`))
    .join('');
}
