/** A workshop that is ready for the next run: one Python is already started, and Java's runner stays compiled. */
import type { News } from '../../../check/running/student-worker';
import type { Machine, StartJob, Workshop } from '../../../check/running/workshop';
import type { Interpreters } from '../../../check/work';

const MILLISECONDS_TO_DRAW = 50;

interface Spare {
  worker: ReturnType<StartJob>;
  onNews?: (news: News) => void;
}

export class WarmWorkshop implements Workshop {
  readonly processors = 1;
  readonly openMachine?: Workshop['openMachine'];
  private spare?: Spare;
  private kept?: { java?: string; machine: Machine };
  private readonly machines: Machine[] = [];
  private isClosed = false;

  constructor(private readonly cold: Workshop) {
    const open = cold.openMachine?.bind(cold);
    this.openMachine = open && ((interpreters) => this.keptMachine(open, interpreters));
  }

  pythonImage(): ReturnType<Workshop['pythonImage']> {
    return this.cold.pythonImage();
  }

  /** Each job still gets a Python of its own, which no program has touched. */
  readonly startJob: StartJob = (job, onNews) => {
    if (!('engine' in job) || 'launch' in job.engine) return this.cold.startJob(job, onNews);
    const hear = (news: News) => {
      onNews(news);
      // The next one waits for this job's result, so as not to slow it.
      if (!('isPlaying' in news)) this.warmUpQuietly();
    };
    const { spare } = this;
    this.spare = undefined;
    if (!spare) return this.cold.startJob(job, hear);
    spare.onNews = hear;
    spare.worker.post({ ...job, engine: {} });
    return spare.worker;
  };

  async warmUp(): Promise<void> {
    const image = await this.pythonImage();
    if (this.spare || this.isClosed) return;
    const spare: Spare = {
      worker: this.cold.startJob({ warmUp: image }, (news) => {
        if (spare.onNews) return spare.onNews(news);
        // Its only news without a job is a failure. The next job then starts cold, and reports its own.
        this.spare = undefined;
        void spare.worker.stop();
      }),
    };
    this.spare = spare;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.spare?.worker.stop(), ...this.machines.map((machine) => machine.close())]);
  }

  /** In a browser it copies Python's image, which would hold up the result from being drawn. */
  private warmUpQuietly(): void {
    if (!this.spare) setTimeout(() => void this.warmUp(), MILLISECONDS_TO_DRAW);
  }

  private keptMachine(open: (interpreters: Interpreters) => Machine, interpreters: Interpreters): Machine {
    if (!this.kept || this.kept.java !== interpreters.java) {
      this.kept = { java: interpreters.java, machine: open(interpreters) };
      this.machines.push(this.kept.machine);
    }
    const { machine } = this.kept;
    return {
      withCopy: (submission, use) =>
        machine.withCopy(submission, use).catch((error: unknown) => {
          // It would go on saying that there is no JDK after one had been installed.
          this.kept = undefined;
          throw error;
        }),
      close: () => Promise.resolve(),
    };
  }
}
