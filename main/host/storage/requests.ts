/** Requests about History and the settings. */
import * as v from 'valibot';
import type { Features } from '../features';
import { change, query, task } from '../request';
import { Index, Nothing, Text } from '../schemas';
import { SettingsChanges } from './settings';

/** Work that was begun while nothing was kept would otherwise be stored only with its next change. */
async function saveOpenWork({ storage, play, contest, odds, checks }: Features): Promise<void> {
  await Promise.all([storage.work.save(), storage.simulations.save()]);
  await play.saveResumable();
  await contest.saveAll();
  if (odds.scores.text) await odds.scores.save();
  await checks.open?.saveAll();
}

/** Reading them all first sets any damaged file aside, where this leaves it. That is slow, so it takes no turn. */
async function deleteGames({ arcade, storage, play, unsent }: Features): Promise<void> {
  await storage.history.records();
  await arcade.inTurn(() => play.close(() => true));
  await storage.deleteAll();
  await unsent.forgetAll();
}

export const storageRequests = {
  changeSettings: change(SettingsChanges, async (features, changes) => {
    const startsKeeping = changes.keepGames && !features.storage.settings.current.keepGames;
    await features.storage.changeSettings(changes);
    if (!startsKeeping) return;
    // What was typed before keeping was turned off has been hidden since launch.
    await features.storage.work.restore();
    await saveOpenWork(features);
  }),

  /** For when the window comes to the front, after another copy of the app may have changed something. */
  refresh: task(Nothing, async ({ arcade, storage, contest, odds, checks, write }) => {
    await arcade.inTurn(() => storage.settings.refresh());
    storage.revision++;
    // Otherwise the next edit here would write over the other copy's.
    await storage.notes.betweenWrites(async () => {
      for (const work of [contest, odds.scores, checks.open]) await work?.reload();
    });
    await write.refresh();
  }),

  historyPage: query(v.object({ page: v.pipe(Index, v.minValue(1)), game: v.optional(Text) }), ({ storage }, wanted) =>
    storage.history.page(wanted.page, wanted.game),
  ),

  historyRecords: query(Nothing, ({ storage }) => storage.history.records()),

  personalBest: query(Text, ({ storage }, game) => storage.history.bestOf(game)),

  openStoredGame: change(Text, async ({ storage, play }, name) => {
    await storage.checkName(name);
    const found = await storage.load(name);
    if (found) play.show(play.open(found.saved, found.stored));
  }),

  deleteStoredGame: change(Text, async ({ storage, play }, name) => {
    await storage.checkName(name);
    const stored = play.withFile(name)?.stored;
    play.close((open) => open.stored.name === name);
    await storage.delete(name, stored);
  }),

  undoDelete: change(Nothing, async ({ storage, play }) => {
    const found = await storage.undelete();
    if (found && !play.unfinished(found.saved.playthrough.game)) play.offer(play.open(found.saved, found.stored));
  }),

  deleteAllGames: task(Nothing, async (features) => {
    features.arcade.dialog = undefined;
    await deleteGames(features);
    features.arcade.tell('All your games are deleted.');
  }),

  /** For a shared login. Only the settings stay, so that a lab's choice to keep nothing still holds. */
  deleteEverything: task(Nothing, async (features) => {
    const { arcade, storage, checks, contest, odds, lesson, write } = features;
    arcade.go('home');
    odds.simulations.cancel();
    await checks.deleteAll();
    await deleteGames(features);
    await contest.deleteAll();
    await odds.scores.delete();
    await storage.deleteTheRest();
    odds.forget();
    write.forget();
    lesson.turnTo();
    arcade.tell('Everything that was stored is deleted, apart from the settings.');
  }),
};
