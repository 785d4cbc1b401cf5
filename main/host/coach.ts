/** Fetches advice and reviews from a worker, which is kept only while the coach is on. */
import { courseOf, type Advice, type Review } from '../engine/odds/coach';
import { TaskRunner, type StartWorker } from '../engine/odds/worker-link';
import type { Playthrough } from '../engine/playthrough';

interface Findings {
  advice?: Advice;
  review?: Review;
}

export class Coach {
  isOn = false;
  private readonly runner: TaskRunner;
  private readonly findings = new WeakMap<Playthrough, Findings>();

  constructor(startWorker: StartWorker) {
    this.runner = new TaskRunner(startWorker);
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.rest();
  }

  findingsOn(playthrough: Playthrough): Findings | undefined {
    return this.isWanted(playthrough) ? this.findings.get(playthrough) : undefined;
  }

  advise(playthrough: Playthrough): Promise<Advice> {
    return this.runner.run('advise', courseOf(playthrough)).finally(() => this.rest());
  }

  wantsToStudy(playthrough: Playthrough): boolean {
    return this.isWanted(playthrough) && !this.findings.has(playthrough);
  }

  async study(playthrough: Playthrough): Promise<void> {
    const findings: Findings = {};
    this.findings.set(playthrough, findings);
    if (!playthrough.isOver) findings.advice = await this.advise(playthrough);
    else findings.review = await this.runner.run('review', courseOf(playthrough)).finally(() => this.rest());
  }

  private isWanted({ game, isOver }: Playthrough): boolean {
    return game.odds !== undefined && (isOver || this.isOn);
  }

  private rest(): void {
    if (!this.isOn && this.runner.isIdle) this.runner.stop();
  }
}
