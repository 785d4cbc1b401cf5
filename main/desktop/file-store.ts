import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Store } from '../host/platform';
import { errorCode, explain, readSmallFile, writeSafely } from '../node/files';

function ifMissing<Fallback>(fallback: Fallback) {
  return (error: unknown) => {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return fallback;
    throw error;
  };
}

export function fileStore(root: string): Store {
  const pathOf = (key: string) => join(root, key);
  return {
    read: (key) => readSmallFile(pathOf(key)).catch(ifMissing(undefined)),
    write: (key, text) => writeSafely(pathOf(key), text),
    list: (folder) => readdir(pathOf(folder)).catch(ifMissing([])),
    remove: (key) => rm(pathOf(key), { force: true }).catch((error: unknown) => explain(error, 'delete', pathOf(key))),

    async move(from, to) {
      await mkdir(dirname(pathOf(to)), { recursive: true });
      await rename(pathOf(from), pathOf(to)).catch(ifMissing(undefined));
    },
  };
}
