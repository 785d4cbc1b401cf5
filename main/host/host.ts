/** The one way in for views: a named call with a checked argument, always followed by a fresh snapshot. */
import * as v from 'valibot';
import { games } from '../games/registry';
import { Arcade, type Snapshot } from './arcade';
import type { Call } from './calls/call';
import { keepingCalls, openSavedGame } from './calls/keeping';
import { oddsCalls } from './calls/odds';
import { playingCalls } from './calls/playing';
import { shellCalls } from './calls/shell';
import { startingCalls } from './calls/starting';
import type { Platform } from './platform';

const calls = { ...shellCalls, ...startingCalls, ...playingCalls, ...keepingCalls, ...oddsCalls };

/** Every bridge call, with its argument and its answer. Both ends are typed from this. */
export type Calls = {
  [Name in keyof typeof calls]: (typeof calls)[Name] extends Call<infer Argument, infer Answer>
    ? { argument: Argument; answer: Awaited<Answer> }
    : never;
};

/** A call that is refused or fails gives undefined, and the next snapshot's notice says why. */
export type Caller = <Name extends keyof Calls>(
  name: Name,
  ...argument: undefined extends Calls[Name]['argument'] ? [Calls[Name]['argument']?] : [Calls[Name]['argument']]
) => Promise<Calls[Name]['answer'] | undefined>;

export class Host {
  private readonly arcade: Arcade;

  constructor(platform: Platform, onSnapshot: (snapshot: Snapshot) => void) {
    this.arcade = new Arcade(games, platform, onSnapshot);
  }

  /** For callers that the compiler has checked. */
  readonly call = ((name, argument) => this.receive(name, argument)) as Caller;

  /** For messages from outside. One that isn't a well-formed call is rejected, and changes nothing. */
  async receive(name: unknown, argument: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(calls, name)) throw new Error('There is no such call.');
    const call: Call<unknown, unknown> = calls[name as keyof Calls];
    const checked = v.safeParse(call.schema, argument);
    if (!checked.success) throw new Error(`The argument of ${name} is wrong.`);

    let answer: unknown;
    await this.arcade.follow((async () => (answer = await call.handle(this.arcade, checked.output)))());
    return answer;
  }

  /** Opens a file that the system handed over. Views have no such call. */
  open(text: Promise<string>): Promise<void> {
    return this.arcade.follow(text.then((contents) => openSavedGame(this.arcade, contents)));
  }

  /** Shows an error that came up outside any call. */
  report(error: unknown): Promise<void> {
    return this.arcade.follow(this.arcade.inTurn(() => this.arcade.report(error)));
  }
}
