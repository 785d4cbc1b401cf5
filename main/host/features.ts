/** The parts of the host, each with its own state, and the snapshots that the windows draw of them. */
import type { Game } from '../engine/game';
import { Arcade, type Dialog, type Notice, type Screen } from './arcade';
import { Checks } from './check/checks';
import { checkViewOf, type CheckView } from './check/view';
import { OddsExplorer, type OddsView } from './odds/explorer';
import type { Platform } from './platform';
import { Play } from './play/play';
import { stageViewOf, viewOf, type GameView, type StageView } from './play/view';
import type { Settings } from './storage/settings';
import { Storage } from './storage/storage';

export interface Features {
  games: readonly Game[];
  platform: Platform;
  arcade: Arcade;
  storage: Storage;
  play: Play;
  odds: OddsExplorer;
  checks: Checks;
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
  play?: GameView;
  odds?: OddsView;
  check?: CheckView;
}

/** For the projector, which is never sent the log, the sheet or the coach's advice. */
export interface Projection {
  settings: Settings;
  stage?: StageView;
}

export function createFeatures(games: readonly Game[], platform: Platform, publish: () => void): Features {
  const arcade = new Arcade(publish, (error) => platform.logError(error));
  const storage = new Storage(games, platform, arcade);
  const play = new Play(games, platform, arcade, storage);
  const odds = new OddsExplorer(games, platform, arcade);
  const checks = new Checks(games, platform, arcade, storage, play.pace);
  arcade.onMove((from, to) => {
    if (from === 'game' && to === 'odds' && play.current) odds.suggest(play.current.playthrough.setup);
  });
  void arcade.inTurn(() => play.restore());
  return { games, platform, arcade, storage, play, odds, checks };
}

export function snapshotOf({ arcade, storage, play, odds, checks }: Features): Snapshot {
  const { screen, dialog, notice } = arcade;
  return {
    screen,
    dialog,
    notice,
    settings: storage.settings.current,
    isSavingBroken: storage.isBroken,
    resumable: play.resumable,
    historyRevision: storage.revision,
    play: screen === 'game' && play.current ? viewOf(play.current, play.coach) : undefined,
    odds: screen === 'odds' ? odds.view : undefined,
    check: screen === 'check' ? checkViewOf(checks) : undefined,
  };
}

export function projectionOf({ storage, play }: Features): Projection {
  return { settings: storage.settings.current, stage: play.current && stageViewOf(play.current) };
}
