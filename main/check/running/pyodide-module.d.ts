declare module 'pyodide/pyodide.asm.mjs' {
  import type { loadPyodide } from 'pyodide';

  /** Pyodide's own name for this type is deprecated, in favour of one that it doesn't export. */
  export type LoadOptions = NonNullable<Parameters<typeof loadPyodide>[0]>;

  const createPyodideModule: NonNullable<LoadOptions['createPyodideModule']>;
  export default createPyodideModule;
}
