/** What every feature shares: which screen is up, the notice on it, and the queue that changes wait in. */
import { Refusal } from '../engine/refusal';

export const SCREENS = ['home', 'game', 'write', 'history', 'odds', 'check', 'contest', 'rules'] as const;
export const DIALOGS = [
  'settings',
  'help',
  'about',
  'setup',
  'code',
  'share',
  'review',
  'replace-program',
  'delete-all',
  'delete-everything',
] as const;

export type Screen = (typeof SCREENS)[number];
export type Dialog = (typeof DIALOGS)[number];

export interface Notice {
  tone: 'info' | 'error';
  text: string;
  /** For news from launch, which comes before the move to the first screen. */
  outlastsScreen?: boolean;
  offersUndo?: boolean;
}

export class Arcade {
  dialog?: Dialog;
  notice?: Notice;
  private current: Screen = 'home';
  private queue: Promise<unknown> = Promise.resolve();
  private readonly moveListeners: ((from: Screen, to: Screen) => void)[] = [];

  constructor(
    /** Shows every window the state as it stands. It starts no work. */
    readonly publish: () => void,
    private readonly logError: (error: unknown) => void,
  ) {}

  get screen(): Screen {
    return this.current;
  }

  onMove(listener: (from: Screen, to: Screen) => void): void {
    this.moveListeners.push(listener);
  }

  go(screen: Screen): void {
    const from = this.current;
    this.current = screen;
    this.dialog = undefined;
    if (!this.notice?.outlastsScreen) this.notice = undefined;
    if (from !== screen) for (const listener of this.moveListeners) listener(from, screen);
  }

  /** Changes are made one at a time, so that each answer is saved before the next is taken. Nothing slow waits here. */
  inTurn<Result>(change: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(change);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Waits for work that nobody else waits for, then shows how it went. */
  async follow(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.report(error));
    this.publish();
  }

  tell(text: string): void {
    this.notice = { tone: 'info', text };
  }

  report(error: unknown): void {
    if (!(error instanceof Refusal)) this.logError(error);
    const bug = 'Something went wrong that should not have. Your games are safe, and you can keep playing.';
    this.notice = { tone: 'error', text: error instanceof Refusal ? error.message : bug };
  }
}
