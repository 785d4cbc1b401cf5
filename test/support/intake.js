import { findWork } from '../../main/check/intake/find-work';
import { itemAt } from '../../main/node/programs/disk-items';

/** The class in a folder or a zip. */
export const workAt = async (path) => findWork([await itemAt(path, true)], true);
