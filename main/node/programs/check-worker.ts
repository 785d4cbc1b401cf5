/** The entry point of a checking thread. It takes one student at a time, so that judging never holds up anything else. */
import { parentPort } from 'node:worker_threads';
import { unjudged, type Judgement } from '../../check/judging/checker';
import type { Language, Work } from '../../check/work';
import type { RuleValues } from '../../engine/house-rules';
import { Refusal } from '../../engine/refusal';
import { checkerFor } from '../../games/checkers';
import { checkStudent } from './check-student';
import type { Runner } from './runners';

export interface Assignment {
  game: string;
  rules: RuleValues;
  folder: string;
  work: Work;
}

/** A runner is set up once for the whole class, so a thread asks for it. `failure` says why there is none. */
export type ToWorker =
  { check: Assignment } | { runner: Runner } | { failure: string } | { giveUp: Assignment; why: string };
export type FromWorker = { needs: Language } | { pid: number | undefined } | { judgement: Judgement };

const send = (message: FromWorker) => parentPort?.postMessage(message);
let waiting: { resolve(runner: Runner): void; reject(error: Refusal): void } | undefined;

function runner(needs: Language): Promise<Runner> {
  send({ needs });
  return new Promise((resolve, reject) => (waiting = { resolve, reject }));
}

parentPort?.on('message', (message: ToWorker) => {
  if ('runner' in message) waiting?.resolve(message.runner);
  else if ('failure' in message) waiting?.reject(new Refusal(message.failure));
  else if ('giveUp' in message) send({ judgement: unjudged(checkerFor(message.giveUp.game), message.why) });
  else {
    const { game, rules, folder, work } = message.check;
    const bench = { folder, runner, watch: (pid?: number) => send({ pid }) };
    void checkStudent(work, checkerFor(game), rules, bench).then((judgement) => send({ judgement }));
  }
});
