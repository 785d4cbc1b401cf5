/** Requests about the game on stage. */
import * as v from 'valibot';
import { helpLines, interpret } from '../../engine/commands';
import { attempt, Refusal } from '../../engine/refusal';
import { withNewLuck } from '../../engine/setup';
import { echo, heading } from '../../engine/transcript';
import { line } from '../../engine/words';
import type { Features } from '../features';
import { problemWith } from '../problem';
import { change, query, task } from '../request';
import { Index, Nothing, Text } from '../schemas';
import type { OpenGame } from './open-game';
import { UnsentLine } from './unsent';

/** The terminal has no need of this one, since it ends with its game. */
const NEW_GAME = '/new';

function onStage<Argument, Answer>(
  schema: v.GenericSchema<Argument>,
  handle: (open: OpenGame, argument: Argument, features: Features) => Answer | Promise<Answer>,
) {
  return change(schema, (features, argument) => {
    const { arcade, play } = features;
    if (arcade.screen !== 'game' || !play.current) return undefined;
    arcade.notice = undefined;
    return handle(play.current, argument, features);
  });
}

/** A refused input costs nothing: the log says why, and asks again. */
async function takeInput(
  open: OpenGame,
  typed: string | undefined,
  action: () => unknown,
): Promise<string | undefined> {
  const wasShowing = !open.playback.isCaughtUp;
  open.catchUp();
  const problem = (await problemWith(action))?.text;
  const onlyHurried = wasShowing && typed?.trim() === '';
  if (problem && !onlyHurried) open.note([...(typed === undefined ? [] : [echo(typed)]), line('error', problem)]);
  return problem;
}

/** In a finished game they only move the cursor, from where it is. */
function step(open: OpenGame, undoOrRedo: () => Promise<void>): Promise<unknown> {
  return open.playthrough.isOver ? undoOrRedo() : takeInput(open, undefined, undoOrRedo);
}

const CONTROLS = {
  undo: (open) => step(open, () => open.undo()),
  redo: (open) => step(open, () => open.redo()),
  auto: (open) => takeInput(open, undefined, () => open.startAuto()),
  pause: (open) => open.pause(),
  resume: (open) => open.playback.play(),
  skip: (open) => open.skip(),
  replay: (open) => {
    open.rewindTo(0);
    open.playback.play();
  },
} satisfies Record<string, (open: OpenGame) => unknown>;

export type Control = keyof typeof CONTROLS;

function obey(open: OpenGame, typed: string, { arcade, play }: Features): unknown {
  const playthrough = open.position;
  const intent = interpret(playthrough.game, typed);
  if (playthrough.isOver && ['answer', 'auto', 'hint'].includes(intent.kind)) {
    throw new Refusal(`The game is over. Type ${NEW_GAME} to play again.`);
  }
  switch (intent.kind) {
    case 'answer':
      return open.answer(intent.text);
    case 'auto':
      return open.startAuto();
    case 'undo':
      return open.undo();
    case 'redo':
      return open.redo();
    case 'help':
      return open.note([
        echo(typed),
        ...helpLines(playthrough.setup),
        line('note', `${NEW_GAME} starts another game with the same rules.`),
      ]);
    case 'code':
      return open.note([echo(typed), ...heading(playthrough.setup)]);
    case 'hint': {
      // Solving can be slow, so play goes on, and the advice joins the log where it was asked for.
      const advice = play.coach.advise(playthrough);
      const add = open.note([echo(typed)]);
      return void arcade.follow(advice.then(({ text }) => add(line('announcer', text))));
    }
    case 'quit':
      return arcade.go('home');
  }
}

export const playRequests = {
  /** A line from the console, which may be a command. */
  submit: onStage(Text, async (open, typed, features) => {
    const { game, setup } = open.playthrough;
    const word = typed.trim().toLowerCase();
    const intent = attempt(() => interpret(game, typed));
    if (word === NEW_GAME) features.play.deal(withNewLuck(setup));
    else if (game.autoAnswer !== undefined && /^\/?stop$/.test(word))
      await takeInput(open, typed, () => open.note([echo(typed), line('note', 'Stopped.')]));
    else if (open.playback.willWait && 'kind' in intent && intent.kind === 'answer') open.catchUp();
    else if (open.playthrough.isOver && 'kind' in intent && (intent.kind === 'undo' || intent.kind === 'redo'))
      await CONTROLS[intent.kind](open);
    else await takeInput(open, typed, () => obey(open, typed, features));
  }),

  /** An answer from the stage. One that comes just too late, after a drive's last play, only finishes the animation. */
  answer: onStage(Text, (open, text) => {
    const isLate = open.position.isOver || open.playback.willWait;
    return open.playback.isWaiting ? undefined : takeInput(open, text, () => (isLate ? undefined : open.answer(text)));
  }),

  keepUnsent: task(v.object({ name: Text, ...UnsentLine.entries }), ({ unsent }, { name, ...line }) =>
    unsent.line(name).set(line.text ? line : undefined),
  ),
  unsent: query(Text, ({ unsent }, name) => unsent.line(name).get()),

  lookAgain: onStage(v.object({ move: Index, text: Text }), (open, caption) => {
    open.rewindTo(caption.move);
    open.caption = caption;
  }),

  control: onStage(v.picklist(Object.keys(CONTROLS) as Control[]), async (open, control) => {
    await CONTROLS[control](open);
  }),

  toggleCoach: onStage(Nothing, (_open, _nothing, { play }) => {
    play.coach.toggle();
    play.consultCoach();
  }),

  preferReducedMotion: change(v.boolean(), ({ play }, isPreferred) => {
    play.prefersReducedMotion = isPreferred;
  }),

  editSheet: onStage(v.object({ field: Index, text: Text, isDone: v.boolean() }), async (open, edit, { arcade }) => {
    const draft = open.editDraft();
    if (!draft) return;
    draft.type(edit.field, edit.text, edit.isDone);
    // Typing doesn't wait for the disk, and a burst of it is one write.
    if (edit.isDone) await open.commitDraft(false);
    else void arcade.follow(open.save());
  }),

  pasteIntoSheet: onStage(v.object({ field: Index, lines: v.array(Text) }), async (open, { field, lines }) => {
    open.editDraft()?.paste(field, lines);
    await open.commitDraft(false);
  }),

  useSampleSheet: onStage(Nothing, async (open) => {
    open.editDraft()?.useSample(open.playthrough.setup.seed);
    await open.commitDraft(false);
  }),

  /** Gives the first field that needs fixing, if the sheet isn't ready. */
  goOnAir: onStage(Nothing, async (open) => {
    open.openDraft?.checkAll();
    await open.commitDraft(true);
    return open.openDraft?.firstUnfinished;
  }),
};
