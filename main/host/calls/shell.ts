/** Calls about the app as a whole. */
import * as v from 'valibot';
import { version } from '../../../package.json';
import { DIALOGS, SCREENS } from '../arcade';
import { describeGame } from '../catalog';
import { SettingsChanges } from '../settings';
import { call, change } from './call';
import { Nothing, Text } from './schemas';

export const shellCalls = {
  /** A view's first call. Like every call, it is followed by a snapshot. */
  connect: change(Nothing, ({ games, platform }) => ({
    version,
    games: games.map(describeGame),
    storeLocation: platform.storeLocation,
    hasProjector: platform.openProjector !== undefined,
  })),

  go: change(v.picklist(SCREENS), (arcade, screen) => arcade.go(screen)),

  showDialog: change(v.optional(v.picklist(DIALOGS)), (arcade, dialog) => {
    arcade.dialog = dialog;
    arcade.notice = undefined;
  }),

  dismissNotice: change(Nothing, (arcade) => {
    arcade.notice = undefined;
  }),

  changeSettings: change(SettingsChanges, (arcade, changes) => arcade.changeSettings(changes)),

  preferReducedMotion: change(v.boolean(), (arcade, isPreferred) => {
    arcade.prefersReducedMotion = isPreferred;
  }),

  openProjector: call(Nothing, ({ platform }) => platform.openProjector?.()),

  reportError: call(Text, (arcade, details) => arcade.report(new Error(details))),
};
