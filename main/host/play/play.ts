/** The games that are open: the one on stage, and the one that each game's tab leads to. */
import type { Game } from '../../engine/game';
import { writeCode } from '../../engine/game-code';
import { Playthrough } from '../../engine/playthrough';
import { attempt, Refusal } from '../../engine/refusal';
import { EXTENSION, type SavedGame } from '../../engine/saved-game';
import { setUp, type Setup } from '../../engine/setup';
import type { Arcade } from '../arcade';
import type { Platform } from '../platform';
import type { Settings } from '../storage/settings';
import { latestKey, viewedKey, type Storage } from '../storage/storage';
import { Coach } from './coach';
import { OpenGame } from './open-game';
import type { Pace } from './playback';

/** With no animation the pauses stay: they are part of the rap's rules, and Skip ends them. */
const PACES: Record<Settings['speed'], Pace> = {
  slow: { pause: 1.5, motion: 1.5 },
  normal: { pause: 1, motion: 1 },
  fast: { pause: 0.5, motion: 0.5 },
  none: { pause: 1, motion: 0 },
};

/** A bookmark holds a file's name, or an untouched game's code. */
const bookmarkOf = (open?: OpenGame) => (open ? (open.stored.name ?? writeCode(open.playthrough.setup)) : '');

/** New game is one stray click away, and a game that it leaves unfinished mustn't seem lost. */
function whereItWent({ playthrough: { game, isOver, moves }, openDraft }: OpenGame): string | undefined {
  const begun = !isOver && openDraft?.texts.some(Boolean) ? 'sheet' : !isOver && moves.length > 0 && 'game';
  const work = game.isUnaided ? 'season' : begun;
  if (!work) return undefined;
  return `Your last ${work} is in History, ${isOver ? 'with its result code' : 'where you can go on with it'}.`;
}

export class Play {
  /** The game on stage, or the one that was there last. */
  current?: OpenGame;
  prefersReducedMotion = false;
  readonly coach: Coach;
  private readonly latest = new Map<Game, OpenGame>();

  constructor(
    private readonly games: readonly Game[],
    platform: Pick<Platform, 'startWorker'>,
    private readonly arcade: Arcade,
    private readonly storage: Storage,
  ) {
    this.coach = new Coach(platform.startWorker);
    arcade.onMove((from) => from === 'game' && this.current?.leave());
    storage.onWritten = async (stored) => {
      const open = [...this.latest.values()].find((one) => one.stored === stored);
      if (open) await storage.notes.writeNow(latestKey(open.playthrough.game), bookmarkOf(open));
    };
  }

  /** Leaves out a game that was only glanced at, where a new one would lose nothing. */
  get resumable(): string[] {
    const isBegun = ({ playthrough, draft, stored }: OpenGame) =>
      playthrough.moves.length > 0 || draft?.texts.some(Boolean) || stored.name !== undefined;
    const isResumable = (open?: OpenGame) => open && isBegun(open);
    return this.games.filter((game) => isResumable(this.unfinished(game))).map(({ id }) => id);
  }

  readonly pace = (): Pace => ({
    ...PACES[this.storage.settings.current.speed],
    ...(this.prefersReducedMotion && { motion: 0 }),
  });

  async restore(): Promise<void> {
    const [, ...found] = await Promise.all([
      this.storage.settings.refresh(),
      ...this.games.map((game) => this.follow(latestKey(game))),
    ]);
    for (const open of this.storage.mayResume ? found : []) if (open) this.latest.set(open.playthrough.game, open);
  }

  latestOf(game: Game): OpenGame | undefined {
    return this.latest.get(game);
  }

  unfinished(game: Game): OpenGame | undefined {
    const open = this.latestOf(game);
    return open?.playthrough.isOver ? undefined : open;
  }

  /** The one that was on screen last, which may be an old game that was being looked at. */
  async lastSeen(game: Game): Promise<OpenGame | undefined> {
    const viewed = this.storage.settings.current.keepGames ? await this.follow(viewedKey(game)) : undefined;
    return viewed ?? this.latestOf(game);
  }

  withFile(name: string): OpenGame | undefined {
    return [this.current, ...this.latest.values()].find((open) => open?.stored.name === name);
  }

  open(saved: SavedGame, stored = this.storage.newGame()): OpenGame {
    const { arcade } = this;
    const open: OpenGame = new OpenGame(saved, stored, {
      pace: this.pace,
      onInput: () => this.latest.set(open.playthrough.game, open),
      onChange: () => this.consultCoach(),
      inTurn: (change) => void arcade.follow(arcade.inTurn(change)),
      onTick: arcade.publish,
      onBranch: () => {
        this.tellWhereItWent(this.latestOf(saved.playthrough.game), open);
        this.offer(open);
        return this.storage.newGame();
      },
    });
    return open;
  }

  /** A game that nobody chose is stored with its first answer, so that looking around leaves no trail in History. */
  deal(setup: Setup): OpenGame {
    const left = this.latestOf(setup.game);
    const open = this.show(this.open({ playthrough: new Playthrough(setup) }));
    this.tellWhereItWent(left, open);
    return open;
  }

  show(open: OpenGame): OpenGame {
    if (open !== this.current) this.current?.leave();
    this.current = open;
    this.arcade.go('game');
    this.offer(open);
    this.consultCoach();
    return open;
  }

  /** Makes it the one that its tab leads to. A finished game that is only being looked at leaves one in progress there. */
  offer(open: OpenGame): void {
    const { game, isOver } = open.playthrough;
    if (!isOver || !this.resumable.includes(game.id)) this.latest.set(game, open);
    void this.storage.notes.write(latestKey(game), () => bookmarkOf(this.latestOf(game)));
    void this.storage.notes.write(viewedKey(game), () =>
      open === this.latestOf(game) ? '' : (open.stored.name ?? ''),
    );
  }

  async saveResumable(): Promise<void> {
    const { resumable } = this;
    for (const [game, open] of this.latest) if (resumable.includes(game.id)) await open.save();
  }

  close(isDeleted: (open: OpenGame) => boolean): void {
    for (const [game, open] of this.latest) if (isDeleted(open)) this.latest.delete(game);
    if (!this.current || !isDeleted(this.current)) return;
    if (this.arcade.screen === 'game') this.arcade.go('home');
    this.current = undefined;
  }

  consultCoach(): void {
    const study = this.current && this.coach.study(this.current.playthrough);
    if (study) void this.arcade.follow(study);
  }

  private tellWhereItWent(left: OpenGame | undefined, successor: OpenGame): void {
    const news = left !== successor && left?.stored.name && whereItWent(left);
    if (news) this.arcade.tell(news);
  }

  private async follow(key: string): Promise<OpenGame | undefined> {
    const bookmark = await this.storage.notes.read(key);
    if (!bookmark || !/^[\w.-]+$/.test(bookmark)) return undefined;
    if (bookmark.endsWith(`.${EXTENSION}`)) {
      const found = await this.storage.load(bookmark);
      return found && this.open(found.saved, found.stored);
    }
    const setup = attempt(() => setUp(this.games, { game: bookmark }));
    return setup instanceof Refusal ? undefined : this.open({ playthrough: new Playthrough(setup) });
  }
}
