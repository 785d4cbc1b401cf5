/** The parts of the host, each with its own state, and the snapshots that the windows draw of them. */
import type { Game } from '../engine/game';
import { Arcade, type Dialog, type Notice, type Screen } from './arcade';
import { Checks } from './check/checks';
import { checkViewOf, type CheckView } from './check/view';
import { Contest, type ContestView } from './contest/contest';
import { Lesson, type Choice, type RulesView } from './lesson/lesson';
import { OddsExplorer, type OddsView } from './odds/explorer';
import type { Platform } from './platform';
import { Play } from './play/play';
import { Unsent, type SetupFormView } from './play/unsent';
import { viewOf, type GameView } from './play/view';
import type { Settings } from './storage/settings';
import { Storage } from './storage/storage';
import { writeViewOf, type WriteView } from './write/view';
import { Write } from './write/write';

export interface Features {
  games: readonly Game[];
  assignments: readonly Game[];
  platform: Platform;
  arcade: Arcade;
  storage: Storage;
  play: Play;
  unsent: Unsent;
  odds: OddsExplorer;
  checks: Checks;
  contest: Contest;
  lesson: Lesson;
  write: Write;
}

/** For the main window. Each screen's part is there only while that screen is up. */
export interface Snapshot {
  screen: Screen;
  dialog?: Dialog;
  notice?: Notice;
  settings: Settings;
  isSavingBroken: boolean;
  /** The games that have an unfinished playthrough. */
  resumable: string[];
  /** Changes whenever the stored games do. */
  historyRevision: number;
  hasDeletedGames: boolean;
  play?: GameView;
  setupForm?: SetupFormView;
  write?: WriteView;
  odds?: OddsView;
  check?: CheckView;
  contest?: ContestView;
  rules?: RulesView;
  /** What the projector shows, while it is open. */
  projecting?: Choice['kind'];
}

export function createFeatures(games: readonly Game[], platform: Platform, publish: () => void): Features {
  const arcade = new Arcade(publish, (error) => platform.logError(error));
  const storage = new Storage(games, platform, arcade);
  const play = new Play(games, platform, arcade, storage);
  const assignments = games.filter(({ assignment }) => assignment);
  const onStage = () => (arcade.screen === 'game' ? play.current?.playthrough.setup : undefined);
  const unsent = new Unsent(assignments, storage.work, onStage);
  const odds = new OddsExplorer(assignments, platform, arcade, storage, () => play.current?.playthrough.setup);
  const checks = new Checks(assignments, platform.programs, arcade, storage);
  const contest = new Contest(platform, arcade, storage);
  const lesson = new Lesson(assignments, storage.work);
  const write = new Write(assignments, { platform, arcade, storage, pace: play.pace, checks });
  void arcade.inTurn(async () => {
    await Promise.all([play.restore(), storage.work.restore(), storage.simulations.restore()]);
    if (!storage.mayResume) for (const work of [unsent, write]) work.hideStored();
    odds.restore();
  });
  return { games, assignments, platform, arcade, storage, play, unsent, odds, checks, contest, lesson, write };
}

export function snapshotOf(features: Features): Snapshot {
  const { platform, arcade, storage, play, unsent, odds, checks, contest, lesson, write } = features;
  const { screen, dialog, notice } = arcade;
  return {
    screen,
    dialog,
    notice,
    settings: storage.settings.current,
    isSavingBroken: storage.isBroken,
    resumable: play.resumable,
    historyRevision: storage.revision,
    hasDeletedGames: storage.hasDeletedGames,
    play: screen === 'game' && play.current ? viewOf(play.current, play.coach) : undefined,
    setupForm: dialog === 'setup' ? unsent.setupView : undefined,
    write: screen === 'write' ? writeViewOf(write, platform.disk !== undefined) : undefined,
    odds: screen === 'odds' ? odds.view : undefined,
    check: screen === 'check' ? checkViewOf(checks) : undefined,
    contest: screen === 'contest' ? contest.view : undefined,
    rules: screen === 'rules' ? lesson.view : undefined,
    projecting: lesson.isProjecting ? lesson.choice.kind : undefined,
  };
}
