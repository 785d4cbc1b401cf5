/** Runs and checks the program that is being written. It is loaded on first use, and closed with the screen. */
import { checkWork } from '../../../check/check-work';
import type { StudentReport } from '../../../check/report';
import type { Submission } from '../../../check/intake/submission';
import type { Engine } from '../../../check/running/student-worker';
import { withWorker, type Workshop } from '../../../check/running/workshop';
import { NEEDS_DESKTOP, type Interpreters, type Language, type Work } from '../../../check/work';
import { Refusal } from '../../../engine/refusal';
import type { Setup } from '../../../engine/setup';
import type { Pace } from '../../play/playback';
import { Run, type OnChange, type Showing, type WithProgram } from './run';
import { WarmWorkshop } from './warm-workshop';

export type { Run, RunView } from './run';

export class Runners {
  private readonly workshop: WarmWorkshop;

  constructor(
    workshop: Workshop,
    private readonly interpreters: () => Promise<Interpreters>,
  ) {
    this.workshop = new WarmWorkshop(workshop);
  }

  warmUp(): Promise<void> {
    return this.workshop.warmUp();
  }

  newRun(pace: () => Pace, onChange: OnChange, showing?: Showing): Run {
    return new Run(this.withProgram, pace, onChange, showing);
  }

  /** Undefined if it was cancelled. */
  async check(
    { game, rules, skipped }: Setup & { skipped: string[] },
    work: Work,
    language: Language,
    signal: AbortSignal,
  ): Promise<StudentReport | undefined> {
    if (language === 'java' && !this.workshop.openMachine) throw new Refusal(NEEDS_DESKTOP);
    const interpreters = await this.interpreters();
    let report: StudentReport | undefined;
    const request = { game: game.id, rules, skipped, work: [work], interpreters, usesOwnPython: false };
    await checkWork(this.workshop, request, (made) => (report = made), signal);
    return report;
  }

  close(): Promise<void> {
    return this.workshop.close();
  }

  private readonly withProgram: WithProgram = (submission, signal, use) =>
    this.withEngine(submission, (engine) =>
      withWorker(this.workshop.startJob, signal, (perform) => {
        let isLoaded = false;
        return use((tapeOf) => {
          const job = isLoaded ? { tapeOf } : { tapeOf, submission, engine };
          isLoaded = true;
          return perform(job);
        });
      }),
    );

  private async withEngine<Result>(submission: Submission, use: (engine: Engine) => Promise<Result>): Promise<Result> {
    if (submission.language === 'python') return use({ image: await this.workshop.pythonImage() });
    const machine = this.workshop.openMachine?.(await this.interpreters());
    if (!machine) throw new Refusal(NEEDS_DESKTOP);
    return machine.withCopy(submission, (launch) => use({ launch }));
  }
}
