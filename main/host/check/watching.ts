/** A student's game on our own stage, with their luck. It is nobody's game, so it is never stored. */
import type { Script } from '../../check/report';
import { Playthrough } from '../../engine/playthrough';
import { attempt, Refusal } from '../../engine/refusal';
import type { Setup } from '../../engine/setup';
import { beatsOf } from '../../engine/transcript';
import type { Playback } from '../play/playback';

/** Undefined if our rules can't give the same luck, as with a run of 9. It stops early if our game ends first. */
export function playthroughOf(setup: Setup, { answers, outcomes }: Script): Playthrough | undefined {
  const played = attempt(() =>
    answers.reduce(
      (game, answer) => (game.isOver ? game : game.play(answer)),
      new Playthrough({ ...setup, script: outcomes }),
    ),
  );
  return played instanceof Refusal ? undefined : played;
}

export class Watching {
  readonly isReplaying = true;

  constructor(
    readonly rule: string,
    readonly playthrough: Playthrough,
    readonly playback: Playback,
  ) {
    playback.jump(0, beatsOf(playthrough));
    playback.play();
  }
}
