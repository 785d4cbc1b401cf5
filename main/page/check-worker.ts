/** The entry point of a checking worker. It is started from a `data:` URL, so it shares no storage with the page. */
import * as sealedPython from '../check/running/sealed-python';
import { performJob, type Job } from '../check/running/student-worker';

addEventListener(
  'message',
  ({ data }: MessageEvent<Job>) =>
    void performJob(data, { python: () => sealedPython, tell: (news) => postMessage(news) }),
);
