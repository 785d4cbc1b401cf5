/** Fetches advice and reviews from a worker, which is kept only while the coach is on. */
import { courseOf, type Advice, type Review } from '../../engine/odds/coach';
import { TaskRunner, type StartWorker } from '../../engine/odds/worker-link';
import type { Playthrough } from '../../engine/playthrough';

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

  /** Undefined if there is nothing new to find out. A failure isn't kept, so the next look tries again. */
  study(playthrough: Playthrough): Promise<void> | undefined {
    if (!this.isWanted(playthrough) || this.findings.has(playthrough)) return undefined;
    const findings: Findings = {};
    this.findings.set(playthrough, findings);
    const find = async () => {
      if (!playthrough.isOver) findings.advice = await this.advise(playthrough);
      else findings.review = await this.runner.run('review', courseOf(playthrough)).finally(() => this.rest());
    };
    return find().catch((error: unknown) => {
      this.findings.delete(playthrough);
      throw error;
    });
  }

  private isWanted({ game, isOver }: Playthrough): boolean {
    return game.odds !== undefined && (isOver || this.isOn);
  }

  private rest(): void {
    if (!this.isOn && this.runner.isIdle) this.runner.stop();
  }
}
