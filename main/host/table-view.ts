/** What the views are told about an open game. Nothing here runs ahead of the show's cursor. */
import type { Line } from '../engine/game';
import { writeCode } from '../engine/game-code';
import { describeChanges, writeRules, type GivenRules } from '../engine/house-rules';
import type { Advice, Review } from '../engine/odds/coach';
import { printable } from '../engine/words';
import type { Coach } from './coach';
import type { SheetView } from './draft';
import { marksOf } from './history';
import type { Table } from './table';

export interface TableView<Scene = unknown> {
  game: string;
  seed: string;
  code: string;
  rules: GivenRules;
  /** The rules that differ from the handout's, or nothing. */
  houseRules: string;
  marks: string[];
  help: string[];
  log: Line[];
  scene: Scene;
  description: string;
  /** Set while the stage acts out its way from `scene` to this one. */
  motion?: { cue: number; milliseconds: number; scene: Scene };
  /** Changes when a result is revealed live. */
  cue?: number;
  phase: 'playing' | 'finished' | 'replaying';
  clock: 'idle' | 'running' | 'paused';
  isAuto: boolean;
  move: number;
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
  sheet?: SheetView;
  isCoaching: boolean;
  advice?: Advice;
  review?: Review;
}

export function viewOf(table: Table, coach: Coach): TableView {
  const { playthrough, show } = table;
  const { game, setup, moves, undone } = playthrough;
  const sceneAt = (beats: number) => {
    const events = show.beats.slice(0, beats).flatMap(({ event }) => (event === undefined ? [] : [event]));
    return game.scene(events, setup.rules);
  };
  const scene = sceneAt(show.revealed);
  const isFinished = playthrough.isOver && show.isCaughtUp;
  const atRest = show.isCaughtUp ? 'idle' : 'paused';

  return {
    game: game.id,
    seed: setup.seed,
    code: writeCode(setup),
    rules: writeRules(setup.rules),
    houseRules: describeChanges(game.houseRules, setup.rules),
    marks: marksOf(playthrough),
    help: game.narration.help(setup.rules),
    log: table.log.map(({ tone, text }) => ({ tone, text: printable(text) })),
    scene,
    description: game.describe(scene),
    motion: show.motion && { ...show.motion, scene: sceneAt(show.revealed + 1) },
    cue: show.cue,
    phase: isFinished ? 'finished' : table.isReplaying ? 'replaying' : 'playing',
    clock: show.isRunning ? 'running' : atRest,
    isAuto: table.isAuto,
    move: show.move,
    moves: moves.length,
    canUndo: moves.length > 0,
    canRedo: undone.length > 0,
    sheet: table.openDraft?.view(setup.rules),
    isCoaching: coach.isOn && game.odds !== undefined,
    ...(show.isCaughtUp && coach.findingsOn(playthrough)),
  };
}
