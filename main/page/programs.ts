/** The page's part in checking. A browser gives no paths, so what was handed over goes by its name until a reload. */
import type { Item } from '../check/intake/items';
import type { Programs } from '../host/check/programs';
import { chooseAgain, download, itemOfFile, itemsOfFolder, pickFiles } from './browser-files';
import { pageWorkshop } from './workshop';

const handedOver = new Map<string, Item>();

export function handOver(items: Item[]): string[] {
  for (const item of items) handedOver.set(item.name, item);
  return items.map(({ name }) => name);
}

export const pagePrograms: Programs = {
  workshop: () => Promise.resolve(pageWorkshop),

  open(name) {
    const item = handedOver.get(name);
    return item ? Promise.resolve(item) : Promise.reject(chooseAgain(name));
  },

  async choosePaths(kind) {
    if (kind === 'folder') return handOver(await itemsOfFolder(await pickFiles({ webkitdirectory: true })));
    const files = await pickFiles(kind === 'zip' || kind === 'csv' ? { accept: `.${kind}` } : { multiple: true });
    return handOver(files.map((file) => itemOfFile(file)));
  },

  async saveFiles(name, files) {
    const entries = files.map((file) => ({ name: file.name, contents: file.text() }));
    download(`${name}.zip`, await (await import('../check/intake/zips')).writeZip(entries));
    return true;
  },

  saveBytes(name, bytes) {
    download(name, bytes);
    return Promise.resolve(true);
  },

  openCopy: (name, bytes) => Promise.resolve(download(name, bytes)),
};
