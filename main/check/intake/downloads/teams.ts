/** Teams: `Submitted files/Full Name/Assignment/Version 2/game.py`, beside the drafts in `Working files`. */
import { isLitter } from '../file-names';
import { isFolder, type Item } from '../items';
import type { Form, HandIn } from './form';

const NOT_HANDED_IN = 'Their drafts in Working files were passed over, since they were never handed in.';

const folderCalled = (items: Item[], name: string) =>
  items.filter(isFolder).find((folder) => folder.name.toLowerCase() === name);

export const teams: Form = async (items) => {
  const [submitted, working] = [folderCalled(items, 'submitted files'), folderCalled(items, 'working files')];
  if (!submitted) return { handIns: [] };
  const handIns = (await submitted.list())
    .filter(({ name }) => !isLitter(name))
    .map((item): HandIn => ({ item, student: item.name, file: item.name }));
  const drafts = ((await working?.list()) ?? [])
    .filter((item) => isFolder(item) && !handIns.some(({ student }) => student === item.name))
    .map((item): HandIn => ({ item, student: item.name, file: '', note: NOT_HANDED_IN }));
  return {
    handIns: [...handIns, ...drafts],
    ownFiles: working ? [submitted, working] : [submitted],
    note: working && 'Working files holds drafts, so only Submitted files is checked.',
  };
};
