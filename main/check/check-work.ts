/** Checks students side by side. The command, the window and the page are all thin ends over `checkWork`. */
import { Refusal } from '../engine/refusal';
import { checkerFor } from '../games/checkers';
import { gameIn } from './intake/guess-game';
import type { FileItem } from './intake/items';
import { listWork, type Listing } from './intake/read-work';
import { submissionIn, type Submission } from './intake/submission';
import { stalled, unjudged, type Judgement } from './judging/checker';
import { overallVerdict, type StudentReport } from './report';
import { imagesIn } from './reports/images';
import type { Engine } from './running/student-worker';
import { runJob, type Machine, type Workshop } from './running/workshop';
import { NEEDS_DESKTOP, type CheckRequest, type Work } from './work';

/** Every rule is judged whatever is skipped, so that skipping one can't change what is found of another. */
function withoutRules(judgement: Judgement, skipped: string[]): Judgement {
  const kept = judgement.rules.filter(({ rule }) => !skipped.includes(rule));
  if (kept.length === judgement.rules.length) return judgement;
  const placeOf = (order: number) => 1 + kept.filter((other) => (other.order ?? Infinity) < order).length;
  const rules = kept.map(({ order, waitsOn, ...rule }) => ({
    ...rule,
    order: order && placeOf(order),
    waitsOn: waitsOn && skipped.includes(waitsOn) ? undefined : waitsOn,
  }));
  return { ...judgement, rules, verdict: overallVerdict(rules) };
}

class ClassCheck {
  private readonly checker;

  constructor(
    private readonly request: CheckRequest,
    private readonly workshop: Workshop,
    private readonly machine: Machine | undefined,
    private readonly signal?: AbortSignal,
  ) {
    this.checker = checkerFor(request.game);
  }

  /** One student's trouble is their own result, and never stops the rest of a class. Undefined if it was cancelled. */
  async check(work: Work): Promise<Judgement | undefined> {
    let listing: Listing | undefined;
    let submission: Submission | undefined;
    let judgement: Judgement | undefined;
    try {
      listing = await listWork(work);
      submission = await submissionIn(listing, this.checker.clues, work.startFrom);
      judgement = this.unlessAnotherGame(await this.run(submission), submission);
    } catch (error) {
      const bug = `The checker itself went wrong on this work (${String(error)}).`;
      judgement = unjudged(this.checker, error instanceof Refusal ? error.message : bug);
    }
    if (!judgement) return undefined;

    const found = withoutRules(judgement, this.request.skipped ?? []);
    const { notes, ...whole } = submission ? this.withSubmission(found, submission) : found;
    const isShown = ({ name }: FileItem) => whole.sources.some((source) => source.name === name);
    return {
      ...whole,
      notes: [...(work.notes ?? []), ...(listing?.notes ?? []), ...notes],
      origin: { ...work.origin, isLate: work.origin?.isLate || listing?.isLate },
      otherFiles: listing?.files.filter((file) => !isShown(file)).map(({ name }) => name),
    };
  }

  /** One assignment's dice can pass for another's, so work whose words are plainly another's is blamed for nothing. */
  private unlessAnotherGame(judgement: Judgement | undefined, { sources }: Submission): Judgement | undefined {
    const kept = judgement?.rules.filter(({ verdict }) => verdict === 'followed').length ?? 0;
    const meant = judgement && 2 * kept <= judgement.rules.length ? gameIn(sources) : undefined;
    if (!meant || meant === this.request.game) return judgement;
    return unjudged(this.checker, `By its words this is the ${meant} assignment, so check it as that.`);
  }

  private withSubmission(judgement: Judgement, { sources, starts, notes, files }: Submission): Judgement {
    const { drawings: drawn } = judgement;
    const drawings = drawn && { ...drawn, images: imagesIn([drawn.start, drawn.end], files) };
    return { ...judgement, notes: [...notes, ...judgement.notes], sources, files: starts, drawings };
  }

  private async run(submission: Submission): Promise<Judgement | undefined> {
    if (submission.language === 'python' && !this.request.usesOwnPython)
      return this.judgeOn({ image: await this.workshop.pythonImage() }, submission);
    if (!this.machine) throw new Refusal(NEEDS_DESKTOP);
    return this.machine.withCopy(submission, (launch) => {
      if (submission.language === 'python')
        submission.notes.push(`It was run on this machine's own ${launch.runtime}, which isn't sealed.`);
      return this.judgeOn({ launch }, submission);
    });
  }

  private async judgeOn(engine: Engine, submission: Submission): Promise<Judgement | undefined> {
    const { game, rules } = this.request;
    const result = await runJob(this.workshop.startJob, { game, rules, submission, engine }, this.signal);
    if (result === 'cancelled') return undefined;
    if (result === 'stalled') return stalled(this.checker);
    if ('judgement' in result) return result.judgement;
    throw new Error('failure' in result ? result.failure : 'The worker gave no judgement.');
  }
}

/** Reports come as they are ready, each with its place in `work`. */
export async function checkWork(
  workshop: Workshop,
  request: CheckRequest,
  onReport: (report: StudentReport, index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const machine = workshop.openMachine?.(request.interpreters);
  const check = new ClassCheck(request, workshop, machine, signal);
  const queue = request.work.entries();
  const drain = async () => {
    for (const [index, work] of queue) {
      const judgement = await check.check(work);
      if (!judgement || signal?.aborted) return;
      onReport({ student: work.student, game: request.game, ...judgement }, index);
    }
  };
  try {
    await Promise.all(request.work.slice(0, workshop.processors).map(drain));
  } finally {
    await machine?.close();
  }
}
