import type { Store } from '../platform';
import type { WriteQueue } from './write-queue';

/** What it takes to store something only while Keep my games is on. */
export interface Keeping {
  store: Store;
  writes: WriteQueue;
  /** Asks the settings as they are stored now, since another copy of the app may have changed them. */
  mayKeep(): Promise<boolean>;
}
