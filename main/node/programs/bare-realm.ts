/**
 * The little that Pyodide needs beyond JavaScript itself. It is written here, inside the realm, because lending it
 * Node's own would put objects from outside within a program's reach.
 */
/* eslint-disable @typescript-eslint/no-deprecated -- `escape` and `unescape` are the language's only UTF-8 codec. */

const CHARACTERS_AT_ONCE = 8192;

function asLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += CHARACTERS_AT_ONCE)
    text += String.fromCharCode(...bytes.subarray(start, start + CHARACTERS_AT_ONCE));
  return text;
}

class Decoder {
  constructor(private readonly encoding = 'utf-8') {}

  decode(bytes: Uint8Array): string {
    return this.encoding === 'latin1' ? asLatin1(bytes) : decodeURIComponent(escape(asLatin1(bytes)));
  }
}

class Encoder {
  encode(text: string): Uint8Array {
    return Uint8Array.from(unescape(encodeURIComponent(text)), (character) => character.charCodeAt(0));
  }

  encodeInto(text: string, into: Uint8Array): { written: number } {
    const bytes = this.encode(text);
    into.set(bytes);
    return { written: bytes.length };
  }
}

const never = () => 0;

/** Node 18 spins for ever on ending a thread whose real one has work waiting. All of it goes with the thread anyway. */
class NoRegistry {
  register = never;
  unregister = never;
}

Object.assign(globalThis, {
  TextDecoder: Decoder,
  TextEncoder: Encoder,
  FinalizationRegistry: NoRegistry,
  // With this, Emscripten asks `crypto` for random bytes, and doesn't look for a shell command to run.
  WorkerGlobalScope: Object,
  crypto: { getRandomValues: (bytes: Uint8Array) => bytes.forEach((_, at) => (bytes[at] = Math.random() * 256)) },
  performance: { now: () => Date.now() },
  setTimeout: never,
  clearTimeout: never,
});
