/** Requests about the app as a whole. */
import * as v from 'valibot';
import { version } from '../../package.json';
import { DIALOGS, SCREENS } from './arcade';
import { describeGame } from './catalog';
import { change, task } from './request';
import { Nothing, Text } from './schemas';

export const shellRequests = {
  /** A view's first request. */
  connect: change(Nothing, ({ games, platform }) => ({
    version,
    games: games.map(describeGame),
    storeLocation: platform.storeLocation,
    hasMachine: platform.programs.findInterpreter !== undefined,
    hasProjector: platform.openProjector !== undefined,
  })),

  go: change(v.picklist(SCREENS), async ({ arcade, play, odds, contest }, screen) => {
    if (screen === 'odds') await odds.scores.restore();
    if (screen === 'contest') await contest.restore();
    arcade.go(screen === 'game' && !play.current ? 'home' : screen);
  }),

  showDialog: change(v.optional(v.picklist(DIALOGS)), ({ arcade }, dialog) => {
    arcade.dialog = dialog;
    arcade.notice = undefined;
  }),

  dismissNotice: change(Nothing, ({ arcade }) => {
    arcade.notice = undefined;
  }),

  reportError: task(Text, ({ arcade }, details) => arcade.report(new Error(details))),
};
