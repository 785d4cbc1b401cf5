import type { ReactiveController, ReactiveElement } from 'lit';

/** How near the end, in pixels, still counts as reading the latest line. */
const NEAR_THE_END = 24;

/** Keeps a view's log at its latest line, except while the reader has scrolled back. */
export class FollowingLog implements ReactiveController {
  private log?: Element;
  private isFollowing = true;
  private scrolledTo = 0;
  private readonly resizes = new ResizeObserver(() => this.follow());

  constructor(private readonly view: ReactiveElement) {
    view.addController(this);
  }

  hostUpdated(): void {
    if (!this.log) this.attach();
    this.follow();
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
  }

  resume(): void {
    this.isFollowing = true;
    this.follow();
  }

  private attach(): void {
    const log = this.view.querySelector('[role=log]');
    if (!log) return;
    this.log = log;
    this.resizes.observe(log);
    log.addEventListener('scroll', () => {
      if (log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END) this.isFollowing = true;
      else if (log.scrollTop < this.scrolledTo) this.isFollowing = false;
    });
  }

  private follow(): void {
    if (!this.isFollowing || !this.log) return;
    this.log.scrollTop = this.log.scrollHeight;
    this.scrolledTo = this.log.scrollTop;
  }
}
