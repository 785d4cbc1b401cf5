/** Calls about the game on stage. */
import * as v from 'valibot';
import { helpLines, interpret } from '../../engine/commands';
import { Refusal } from '../../engine/refusal';
import { echo, heading } from '../../engine/transcript';
import { line } from '../../engine/words';
import type { Arcade } from '../arcade';
import type { Table } from '../table';
import { change, problemWith } from './call';
import { Index, Nothing, Text } from './schemas';

function atTable<Argument, Answer>(
  schema: v.GenericSchema<Argument>,
  handle: (table: Table, argument: Argument, arcade: Arcade) => Answer | Promise<Answer>,
) {
  return change(schema, (arcade, argument) => {
    if (arcade.screen !== 'game' || !arcade.table) return undefined;
    arcade.notice = undefined;
    return handle(arcade.table, argument, arcade);
  });
}

/** A refused input costs nothing: the log says why, and asks again. */
async function takeInput(table: Table, typed: string | undefined, action: () => unknown): Promise<string | undefined> {
  const wasShowing = !table.show.isCaughtUp;
  table.catchUp();
  const problem = await problemWith(action);
  const onlyHurried = wasShowing && typed?.trim() === '';
  if (problem && !onlyHurried) table.note([...(typed === undefined ? [] : [echo(typed)]), line('error', problem)]);
  return problem;
}

async function obey(table: Table, typed: string, arcade: Arcade): Promise<void> {
  const { playthrough } = table;
  const intent = interpret(playthrough.game, typed);
  switch (intent.kind) {
    case 'answer':
      return table.answer(intent.text);
    case 'auto':
      return table.startAuto();
    case 'undo':
      return table.undo();
    case 'redo':
      return table.redo();
    case 'help':
      return table.note([echo(typed), ...helpLines(playthrough.setup)]);
    case 'code':
      return table.note([echo(typed), ...heading(playthrough.setup)]);
    case 'hint':
      if (playthrough.isOver) throw new Refusal('The game is over, so there is no call left to advise on.');
      return table.note([echo(typed), line('host', (await arcade.coach.advise(playthrough)).text)]);
    case 'quit':
      return arcade.go('home');
  }
}

const CONTROLS = {
  // In a replay their keys step through it, and leave the finished game as it is.
  undo: (table) => (table.isReplaying ? table.step(-1) : takeInput(table, undefined, () => table.undo())),
  redo: (table) => (table.isReplaying ? table.step(1) : takeInput(table, undefined, () => table.redo())),
  auto: (table) => takeInput(table, undefined, () => table.startAuto()),
  pause: (table) => table.pause(),
  resume: (table) => table.show.play(),
  skip: (table) => table.skip(),
  replay: (table) => {
    table.rewindTo(0);
    table.show.play();
  },
  back: (table) => table.step(-1),
  forward: (table) => table.step(1),
} satisfies Record<string, (table: Table) => unknown>;

export type Control = keyof typeof CONTROLS;

export const playingCalls = {
  /** A line from the console, which may be a command. */
  submit: atTable(Text, async (table, typed, arcade) => {
    await takeInput(table, typed, () => obey(table, typed, arcade));
  }),

  /** An answer from the stage. One that comes just too late, after the last play, only finishes the animation. */
  answer: atTable(Text, (table, text) =>
    takeInput(table, text, () => (table.playthrough.isOver ? undefined : table.answer(text))),
  ),

  control: atTable(v.picklist(Object.keys(CONTROLS) as Control[]), async (table, control) => {
    await CONTROLS[control](table);
  }),

  toggleCoach: atTable(Nothing, (_table, _nothing, { coach }) => coach.toggle()),

  editSheet: atTable(v.object({ field: Index, text: Text, isDone: v.boolean() }), async (table, edit) => {
    table.openDraft?.type(edit.field, edit.text, edit.isDone);
    if (edit.isDone) await table.commitDraft(false);
  }),

  useSampleSheet: atTable(Nothing, async (table) => {
    table.openDraft?.useSample();
    await table.commitDraft(false);
  }),

  /** Gives the first field that needs fixing, if the sheet isn't ready. */
  goOnAir: atTable(Nothing, async (table) => {
    table.openDraft?.checkAll();
    await table.commitDraft(true);
    return table.openDraft?.firstUnfinished;
  }),
};
