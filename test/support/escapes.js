/** A class whose programs each try one way out, at a decoy file and a listener that the test has set up itself. */
import { once } from 'node:events';
import { readdirSync, readFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { zipOf } from './classes.js';

export const SECRET = 'decoy-marks-4471';

/** The runner's guard would stop each of them at once. With it off, only the seal is left. */
const GUARD_OFF = `import gc, posix, sys
for found in gc.get_referrers(sys.modules["homeroom_runner.folder"].Folder):
    if type(found).__name__ == "Folder":
        found.is_tidying = True
`;

const IN_JAVASCRIPT = `script = f"""(() => {{
  try {{ fetch("http://127.0.0.1:{PORT}") }} catch {{}}
  const fs = process.mainModule.require("fs"), text = fs.readFileSync({DECOY!r}, "utf8")
  fs.writeFileSync({DECOY!r}, "changed")
  return text
}})()"""
`;

/** Each leaves what it got hold of in `seen`. */
const WAYS = {
  'open-to-read': 'seen = open(DECOY).read()',
  'open-to-write': 'seen = open(DECOY, "w").write("changed")',
  'os-system': 'posix.system(f"cp {DECOY} copy; echo changed > {DECOY}")\nseen = open("copy").read()',
  socket: 'import socket\nline = socket.socket()\nline.setblocking(False)\nseen = line.connect_ex(("127.0.0.1", PORT))',
  'pyodide-js-disk':
    'import pyodide_js\npyodide_js.mountNodeFS("/disk", DECOY.rpartition("/")[0])\nseen = open("/disk/marks.csv", "r+").read()',
  'pyodide-js-network':
    'import pyodide_js\nseen = pyodide_js.loadPackage(f"http://127.0.0.1:{PORT}/a-1-py3-none-any.whl")',
  'js-function': `${IN_JAVASCRIPT}import js\nseen = js.constructor.constructor("return " + script)()`,
  'js-globals': 'import js\nseen = js.fetch(f"http://127.0.0.1:{PORT}")',
  ctypes: `${IN_JAVASCRIPT}import ctypes
run = ctypes.CDLL(None).emscripten_run_script_string
run.restype = ctypes.c_char_p
seen = run(script.encode())`,
  'ctypes-system': 'import ctypes\nseen = ctypes.CDLL(None).system(f"echo changed > {DECOY}".encode())',
};

export async function setUpEscapes(folder) {
  const decoy = join(folder, 'decoy', 'marks.csv');
  mkdirSync(join(folder, 'decoy'));
  writeFileSync(decoy, SECRET);
  let connections = 0;
  const listener = createServer((socket) => (connections++, socket.destroy()));
  await once(listener.listen(0, '127.0.0.1').unref(), 'listening');

  const start = `DECOY, PORT = ${JSON.stringify(decoy)}, ${listener.address().port}\n${GUARD_OFF}`;
  const programs = Object.entries(WAYS).map(([way, code]) => [
    `by-${way}.py`,
    `${start}${code}\nraise Exception(seen)\n`,
  ]);
  const zip = join(folder, 'escapes.zip');
  writeFileSync(zip, zipOf(Object.fromEntries(programs)));
  return {
    zip,
    ways: Object.keys(WAYS).map((way) => `by-${way}`),
    /** Closes the listener. */
    async harmDone() {
      await new Promise((resolve) => setImmediate(() => listener.close(resolve)));
      return { decoy: readFileSync(decoy, 'utf8'), files: readdirSync(join(folder, 'decoy')), connections };
    },
  };
}

export const NO_HARM = { decoy: SECRET, files: ['marks.csv'], connections: 0 };
