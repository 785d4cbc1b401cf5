/**
 * Pyodide would fetch its two binaries, or read them from a disk. With these three functions it takes itself to be in
 * a bare JavaScript shell, and asks us for them. They must be there before its code loads.
 */
export const binaries = new Map<string, Uint8Array>();

const nothing = () => '';
Object.assign(globalThis, { read: nothing, load: nothing, readbuffer: (name: string) => binaries.get(name) });
