/** All that the host needs from the world outside. The desktop app and the page each supply one. */
import { randomSeed } from '../engine/luck';
import type { StartWorker } from '../engine/odds/worker-link';
import type { Programs } from './check/programs';

/** Text kept under keys such as `settings.json` or `games/<name>`. */
export interface Store {
  /** Gives undefined for a key that holds nothing, and throws a Refusal for one that can't hold our text. */
  read(key: string): Promise<string | undefined>;
  /** Done once the text would survive a power cut. */
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  /** The names in a folder, or with '' at the top. */
  list(folder: string): Promise<string[]>;
  /** Happens in one step, and does nothing if `from` holds nothing. */
  move(from: string, to: string): Promise<void>;
}

/** Moves a damaged entry to the `damaged` folder, under a name of its own. False if it couldn't be moved. */
export function setAside(store: Store, key: string): Promise<boolean> {
  const name = key.slice(key.lastIndexOf('/') + 1);
  return store.move(key, `damaged/${randomSeed()}-${name}`).then(
    () => true,
    () => false,
  );
}

/** A file that the player handed over. Reading it can be refused. */
export interface UserFile {
  name: string;
  read(): Promise<string>;
}

/** What editing a program's own files takes. */
export interface Disk {
  /** Lets the player pick a place for a file, starting beside another. Undefined if they change their mind. */
  choosePlace(suggestedName: string, beside?: string): Promise<string | undefined>;
  write(path: string, text: string): Promise<void>;
  /** Gives a way to stop. */
  watch(paths: string[], onChange: () => void): () => void;
}

export interface Platform {
  store: Store;
  /** Where the store is, in words for the About box. */
  storeLocation: string;
  startWorker: StartWorker;
  processors: number;
  /** Lets the player pick saved games. */
  chooseFiles(): Promise<UserFile[]>;
  /** Lets the player pick a place for the text. False if they change their mind. */
  saveFile(suggestedName: string, text: string): Promise<boolean>;
  copyText(text: string): Promise<void>;
  logError(error: unknown): void;
  openProjector?: (onClose: () => void) => void;
  closeProjector?: () => void;
  programs: Programs;
  /** A browser has none. */
  disk?: Disk;
}
