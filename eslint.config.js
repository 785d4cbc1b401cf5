import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PLATFORM_IMPORTS = ['electron', 'node:*', '**/desktop/*', '**/page/*', '**/terminal/*', '**/node/*'];
const VIEW_IMPORTS = ['lit', 'lit/*', '**/renderer/**', '**/preload/*'];
/** What every runtime has, and so even the engine may use. */
const EVERYWHERE = ['btoa', 'TextDecoder', 'TextEncoder', 'WebAssembly', ...Object.keys(globals.builtin)];

function layer(files, message, forbiddenImports, allowedGlobals) {
  const forbiddenGlobals = Object.keys({ ...globals.browser, ...globals.node })
    .filter((name) => !allowedGlobals.includes(name))
    .map((name) => ({ name, message }));
  return {
    files,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ group: forbiddenImports, message }] }],
      'no-restricted-globals': ['error', ...forbiddenGlobals],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', 'test/students'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },

  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  // These pass functions to the page to be run there.
  { files: ['test/{e2e,bench,support,package}/**', 'test/*.js'], languageOptions: { globals: globals.browser } },

  {
    files: ['**/*.ts', 'scripts/**/*.js'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // An empty string is as good as none, in typed input and in the environment.
      '@typescript-eslint/prefer-nullish-coalescing': ['error', { ignorePrimitives: { string: true, boolean: true } }],
      // A game's rules have to be a type, not an interface, to count as a record of values.
      '@typescript-eslint/consistent-type-definitions': 'off',
    },
  },

  layer(
    ['main/engine/**', 'main/games/**', 'main/check/**'],
    'The engine, the games and the judging are pure: no Electron, Node, DOM or host.',
    [...PLATFORM_IMPORTS, ...VIEW_IMPORTS, '**/host/**'],
    EVERYWHERE,
  ),
  // The one thing here that looks at a clock: a worker that never comes back can only be noticed by the time it takes.
  { files: ['main/check/running/workshop.ts'], rules: { 'no-restricted-globals': 'off' } },
  layer(
    ['main/host/**'],
    'The host reaches the world only through its Platform.',
    [...PLATFORM_IMPORTS, ...VIEW_IMPORTS],
    [...EVERYWHERE, 'setTimeout', 'clearTimeout', 'AbortController'],
  ),
  {
    files: ['renderer/**'],
    rules: {
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/main/(?!engine/figures$)|/preload/|^electron$|^node:',
              allowTypeImports: true,
              message: 'Views compute no rule. Import only types and figures.ts, and ask the host through the bridge.',
            },
          ],
        },
      ],
    },
  },
);
