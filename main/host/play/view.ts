/** What the views are told about an open game. Nothing here runs ahead of the playback's cursor. */
import { writeCode } from '../../engine/game-code';
import { describeChanges } from '../../engine/house-rules';
import type { Advice, Review } from '../../engine/odds/coach';
import { printable, type Line } from '../../engine/words';
import type { Coach } from './coach';
import type { SheetView } from './draft';
import { marksOf } from '../storage/history';
import type { OpenGame } from './open-game';

/** What the audience sees. */
export interface StageView<Scene = unknown> {
  game: string;
  code: string;
  codeName: string;
  /** The rules that differ from the handout's, or nothing. */
  houseRules: string;
  marks: string[];
  scene: Scene;
  description: string;
  /** Set while the stage acts out its way from `scene` to this one. */
  motion?: { cue: number; milliseconds: number; scene: Scene };
  /** Changes when a result is revealed live. */
  cue?: number;
  phase: 'playing' | 'finished' | 'replaying';
  /** False once it is over, except at an earlier point from which a new game can go on. */
  takesAnswers: boolean;
  /** True while it holds until the player goes on. */
  isWaiting: boolean;
}

export interface GameView<Scene = unknown> extends StageView<Scene> {
  seed: string;
  help: string[];
  log: Line[];
  clock: 'idle' | 'running' | 'paused';
  isAuto: boolean;
  move: number;
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
  sheet?: SheetView;
  caption?: string;
  isCoaching: boolean;
  advice?: Advice;
  review?: Review;
}

export function stageViewOf({
  playthrough,
  playback,
  isReplaying,
}: Pick<OpenGame, 'playthrough' | 'playback' | 'isReplaying'>): StageView {
  const { game, setup } = playthrough;
  const sceneAt = (beats: number) => {
    const events = playback.beats.slice(0, beats).flatMap(({ event }) => (event === undefined ? [] : [event]));
    return game.scene(events, setup.rules, setup.seed);
  };
  const scene = sceneAt(playback.revealed);
  const isFinished = playthrough.isOver && playback.isCaughtUp;
  return {
    game: game.id,
    code: writeCode(setup),
    codeName: game.codeName ?? 'Game code',
    isWaiting: playback.isWaiting,
    houseRules: describeChanges(game.houseRules, setup.rules),
    marks: marksOf(playthrough),
    scene,
    description: game.describe(scene),
    motion: playback.motion && { ...playback.motion, scene: sceneAt(playback.revealed + 1) },
    cue: playback.cue,
    phase: isFinished ? 'finished' : isReplaying ? 'replaying' : 'playing',
    takesAnswers: isReplaying ? !game.isUnaided : !isFinished,
  };
}

export function viewOf(open: OpenGame, coach: Coach): GameView {
  const { playthrough, playback, isAuto, canUndo, canRedo } = open;
  const { game, setup, moves } = playthrough;
  const atRest = playback.isCaughtUp ? 'idle' : 'paused';
  return {
    ...stageViewOf(open),
    seed: setup.seed,
    help: game.narration.help(setup.rules),
    log: open.log.map(({ tone, text }) => ({ tone, text: printable(text) })),
    clock: playback.isRunning ? 'running' : atRest,
    isAuto,
    move: playback.move,
    moves: moves.length,
    canUndo,
    canRedo,
    sheet: open.openDraft?.view(setup.rules),
    caption: open.isReplaying && open.caption?.move === playback.move ? open.caption.text : undefined,
    isCoaching: coach.isOn && game.odds !== undefined,
    ...(playback.isCaughtUp && coach.findingsOn(playthrough)),
  };
}

/** The game's own lines, without the notes: those hold the coach's hints and the player's slips. */
export function publicLogOf({ playback }: Pick<OpenGame, 'playback'>): Line[] {
  const lines = playback.beats.slice(0, playback.revealed).flatMap((beat) => beat.lines);
  return lines
    .filter(({ tone }) => tone !== 'drawing' && tone !== 'note')
    .map(({ tone, text }) => ({ tone, text: printable(text) }));
}
