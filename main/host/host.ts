/** The one way in for views: a named request with a checked argument. All but a query is followed by a snapshot. */
import * as v from 'valibot';
import { playable } from '../games/registry';
import { checkRequests, takeWork } from './check/requests';
import { contestRequests } from './contest/requests';
import { createFeatures, snapshotOf, type Features, type Snapshot } from './features';
import { projectionOf, type Projection } from './lesson/projection';
import { lessonRequests } from './lesson/requests';
import { oddsRequests } from './odds/requests';
import type { Platform, UserFile } from './platform';
import { playRequests } from './play/requests';
import { startingRequests } from './play/starting';
import type { Request } from './request';
import { shellRequests } from './requests';
import { fileRequests, openFiles } from './storage/files';
import { storageRequests } from './storage/requests';
import type { WorkInProgress } from './storage/work-in-progress';
import { writeRequests } from './write/requests';

const requests = {
  ...shellRequests,
  ...startingRequests,
  ...playRequests,
  ...storageRequests,
  ...fileRequests,
  ...writeRequests,
  ...oddsRequests,
  ...checkRequests,
  ...contestRequests,
  ...lessonRequests,
};

/** Every request, with its argument and its answer. Both ends of the bridge are typed from this. */
export type Requests = {
  [Name in keyof typeof requests]: (typeof requests)[Name] extends Request<infer Argument, infer Answer>
    ? { argument: Argument; answer: Awaited<Answer> }
    : never;
};

/** A request that is refused or fails gives undefined, and the next snapshot's notice says why. */
export type Requester = <Name extends keyof Requests>(
  name: Name,
  ...argument: undefined extends Requests[Name]['argument']
    ? [Requests[Name]['argument']?]
    : [Requests[Name]['argument']]
) => Promise<Requests[Name]['answer'] | undefined>;

export class Host {
  private readonly features: Features;

  /** `onChange` takes the snapshots that it has windows for. */
  constructor(platform: Platform, onChange: () => void) {
    this.features = createFeatures(playable, platform, onChange);
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.features);
  }

  get projection(): Projection {
    return projectionOf(this.features);
  }

  get work(): WorkInProgress {
    return this.features.storage.work;
  }

  /** Whether closing now would lose a program that is neither kept nor saved. */
  get wouldLoseWork(): boolean {
    return this.features.write.wouldLoseWork;
  }

  /** For senders that the compiler has checked. */
  readonly request = ((name, argument) => this.receive(name, argument)) as Requester;

  /** For messages from outside. One that isn't a well-formed request is rejected, and changes nothing. */
  async receive(name: unknown, argument: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(requests, name)) throw new Error('There is no such request.');
    const { schema, handle, isQuery } = requests[name as keyof Requests] as Request<unknown, unknown>;
    const checked = v.safeParse(schema, argument);
    if (!checked.success) throw new Error(`The argument of ${name} is wrong.`);

    const { arcade } = this.features;
    try {
      const answer = await handle(this.features, checked.output);
      if (!isQuery) arcade.publish();
      return answer;
    } catch (error) {
      arcade.report(error);
      arcade.publish();
      return undefined;
    }
  }

  /** Opens files that the system handed over. Views have no such request. */
  open(files: UserFile[]): Promise<void> {
    return this.features.arcade.follow(openFiles(this.features, files));
  }

  /** Takes work that was really dropped on the window. Views have no such request either. */
  offerWork(paths: string[], isClass: boolean): Promise<void> {
    return this.features.arcade.follow(takeWork(this.features, paths, isClass));
  }

  /** Shows an error that came up outside any request. */
  report(error: unknown): Promise<void> {
    const { arcade } = this.features;
    return arcade.follow(arcade.inTurn(() => arcade.report(error)));
  }

  /** Ends any simulation or student's program that is running, and gives whatever is still unsaved one last try. */
  async close(): Promise<void> {
    this.features.checks.open?.run?.cancel();
    this.features.odds.simulations.cancel();
    await Promise.all([this.features.storage.flush(), this.features.write.close()]);
  }
}
