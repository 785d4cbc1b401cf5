import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'homeroom-'));

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));
