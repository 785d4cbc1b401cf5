/** The page's part in running programs. Python lies packed at the end of the page, and is unpacked on first use. */
import type { PythonImage } from '../check/running/sealed-python';
import type { News } from '../check/running/student-worker';
import { runJob, type StartJob, type Workshop } from '../check/running/workshop';

/** A Chromebook has more cores than it has memory for. */
const MOST_WORKERS = 4;

/** The browser is still reading them when the home screen is up. */
const pageRead = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

const packed = (name: string) =>
  document.querySelector<HTMLTemplateElement>(`template[id="${name}"]`)?.content.textContent ?? '';

async function unpack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(packed(name));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

let workerAddress: string | undefined;

const startJob: StartJob = (job, onNews) => {
  // Such a worker has an origin of its own, and the page's policy leaves it no network and no `eval`.
  const worker = new Worker(workerAddress ?? '', { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<News>) => onNews(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onNews({ failure: event.message });
  });
  worker.postMessage(job);
  return { post: (next) => worker.postMessage(next), stop: () => Promise.resolve(worker.terminate()) };
};

/** The snapshot would double the size of the page, so it is made here. */
async function loadImage(): Promise<PythonImage> {
  await pageRead;
  const [wasm, library, code] = await Promise.all([
    unpack('python.wasm'),
    unpack('library.zip'),
    unpack('check-worker.js'),
  ]);
  // Unnamed, the script goes by its address, and each line of every error's stack would hold all of its code.
  const script = `${new TextDecoder().decode(code)}\n//# sourceURL=check-worker.js`;
  workerAddress = `data:text/javascript;charset=utf-8,${script.replace(/[%#\n\r\t]/g, encodeURIComponent)}`;
  // While one compiled copy lives, V8 gives each worker that one, with all that it has optimised so far.
  compiled.push(await WebAssembly.compile(wasm));
  const result = await runJob(startJob, { snapshotOf: { wasm, library } });
  if (typeof result === 'object' && 'snapshot' in result) return { wasm, library, snapshot: result.snapshot };
  throw new Error(`Python didn't start: ${JSON.stringify(result)}`);
}

const compiled: WebAssembly.Module[] = [];
let image: Promise<PythonImage> | undefined;

export const pageWorkshop: Workshop = {
  processors: Math.min(navigator.hardwareConcurrency, MOST_WORKERS),
  pythonImage: () => (image ??= loadImage()),
  startJob,
};
