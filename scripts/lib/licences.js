import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** Gathers the licence of every package that ends up in a bundle, fonts included. */
export class LicenceCollector {
  /** @type {Set<string>} */
  folders = new Set();

  constructor() {
    // Fonts come in through url(), which the bundler doesn't list among its modules.
    const fonts = readFileSync(join(root, 'renderer/theme/fonts.css'), 'utf8');
    for (const [name] of fonts.matchAll(/@fontsource\/[\w-]+/g)) this.folders.add(join(root, 'node_modules', name));
  }

  /** @returns {import('vite').Plugin} */
  plugin() {
    return {
      name: 'collect-licences',
      moduleParsed: ({ id }) => {
        const [folder] = /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [];
        if (folder) this.folders.add(join(folder));
      },
    };
  }

  text() {
    const notices = [...this.folders].sort().map((folder) => {
      const name = folder.replace(/^.*node_modules./, '').replaceAll('\\', '/');
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      // Pyodide's package has none, and holds other works besides its own.
      if (name === 'pyodide')
        return `== ${name} ==\n\n${readFileSync(join(root, 'assets/python-licences.txt'), 'utf8')}`;
      if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
      return `== ${name} ==\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
    });
    return [readFileSync(join(root, 'LICENSE'), 'utf8'), 'Homeroom Arcade includes these works.\n', ...notices].join(
      '\n',
    );
  }
}
