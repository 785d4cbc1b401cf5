/** Reads zips in place. Nothing is unpacked under a name that a zip chose until that name has been checked. */
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise, getFileNameLowLevel, openPromise, validateFileName } from 'yauzl';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import { errorCode } from '../../node/files';

export interface ZipEntry {
  name: string;
  size: number;
  /** Whether its name leads outside the folder that it would be unpacked in. */
  isStray: boolean;
  read(): Promise<Uint8Array>;
}

export const isZip = (name: string) => name.toLowerCase().endsWith('.zip');

/** The entries can be read until `use` is done. Folders are listed too, with a slash at the end. */
export async function withZip<Result>(
  { name, from, mostEntries }: { name: string; from: string | Uint8Array; mostEntries: number },
  use: (entries: ZipEntry[]) => Result | Promise<Result>,
): Promise<Result> {
  const damaged = (error: unknown): never => {
    if (error instanceof Refusal || errorCode(error)?.startsWith('E')) throw error;
    throw new Refusal(`${quote(name)} is damaged or has a password, or is no zip.`);
  };
  const options = { decodeStrings: false, autoClose: false };
  const zip = await (
    typeof from === 'string' ? openPromise(from, options) : fromBufferPromise(Buffer.from(from), options)
  ).catch(damaged);
  const list = async () => {
    if (zip.entryCount > mostEntries)
      throw new Refusal(`${quote(name)} holds over ${mostEntries.toLocaleString('en')} files, too many to check.`);
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) {
      const path = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      const read = () => zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
      entries.push({
        name: path.replace(/^(\.\/)+/, ''),
        size: entry.uncompressedSize,
        isStray: validateFileName(path) !== null,
        read,
      });
    }
    return entries;
  };
  try {
    return await use(await list().catch(damaged));
  } finally {
    zip.close();
  }
}
