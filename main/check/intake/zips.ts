/** Reads a zip in place, as a folder, and writes one. Nothing is ever unpacked onto a disk. */
import {
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Entry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { sum } from '../../engine/lists';
import { Refusal } from '../../engine/refusal';
import { quote } from '../../engine/words';
import { fileOf, folderOf, type FileItem, type FolderItem } from './items';
import { CLASS_LIMITS, MEGABYTE } from './work-limits';

/** Students' files are small, so another thread would cost more than it saves. */
const IN_THIS_THREAD = { useWebWorkers: false };
const LEADS_OUTSIDE = /^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i;

export const isZip = (name: string) => name.toLowerCase().endsWith('.zip');

class PieceReader extends Reader<FileItem> {
  constructor(private readonly file: FileItem) {
    super(file);
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.file.read(start, start + length);
  }
}

/** `zip -r` and macOS write UTF-8 without saying so. Windows' code page 437 is almost never valid as UTF-8. */
function nameOf({ filename, filenameUTF8, rawFilename }: Entry): string {
  const asUtf8 = new TextDecoder().decode(rawFilename);
  return filenameUTF8 || asUtf8.includes('\ufffd') ? filename : asUtf8;
}

/** `notes` is told of any entry that is skipped. */
export async function openZip(zip: FileItem, notes: string[]): Promise<FolderItem> {
  const damaged = (error: unknown): never => {
    throw error instanceof Refusal
      ? error
      : new Refusal(`${quote(zip.name)} is damaged or has a password, or is no zip.`);
  };
  const list = async () => {
    const files: FileItem[] = [];
    const reader = new ZipReader(new PieceReader(zip), { ...IN_THIS_THREAD, strictness: 'tolerant' });
    for await (const entry of reader.getEntriesGenerator()) {
      if (files.length === CLASS_LIMITS.files)
        throw new Refusal(
          `${quote(zip.name)} holds over ${files.length.toLocaleString('en')} files, too many to check.`,
        );
      const path = nameOf(entry)
        .replaceAll('\\', '/')
        .replace(/^(\.\/)+/, '');
      const load = async () =>
        entry.directory ? new Uint8Array() : entry.getData(new Uint8ArrayWriter()).catch(damaged);
      if (LEADS_OUTSIDE.test(path)) notes.push(`${quote(path)} points outside its zip, so it was skipped.`);
      else files.push(fileOf(path, entry.uncompressedSize, load));
    }
    return files;
  };

  const files = await list().catch(damaged);
  if (sum(files.map(({ size }) => size)) > CLASS_LIMITS.megabytes * MEGABYTE) {
    const limit = CLASS_LIMITS.megabytes.toLocaleString('en');
    throw new Refusal(`${quote(zip.name)} unpacks to over ${limit} MB, too big to check.`);
  }
  return folderOf(zip.name, files);
}

export interface ZipEntry {
  name: string;
  contents: string | Uint8Array;
}

/** The comment is the last thing in the file. */
export async function writeZip(files: Iterable<ZipEntry>, comment = ''): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), IN_THIS_THREAD);
  const bytesOf = (contents: ZipEntry['contents']) =>
    typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  for (const { name, contents } of files) await zip.add(name, new Uint8ArrayReader(bytesOf(contents)));
  return zip.close(bytesOf(comment));
}
