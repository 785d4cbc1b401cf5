/** Puts the pictures that a drawing shows inside it, so that it can be shown without the student's files. */
import type { Drawing } from '../running/records';

/** A report is stored as one small file, so a larger picture is drawn as an empty frame. */
const LARGEST_IMAGE = 300_000;

export function addressOf(name: string, bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:image/${name.toLowerCase().endsWith('.png') ? 'png' : 'gif'};base64,${btoa(text)}`;
}

/** `data:` addresses, by the names that the drawings use. */
export function imagesIn(drawings: Drawing[], files: { name: string; bytes: Uint8Array }[]): Record<string, string> {
  const isShown = (name: string) =>
    drawings.some(({ shapes }) => shapes.some(({ kind, text }) => kind === 'image' && text === name));
  const shown = files.filter(({ name, bytes }) => bytes.length <= LARGEST_IMAGE && isShown(name));
  return Object.fromEntries(shown.map(({ name, bytes }) => [name, addressOf(name, bytes)]));
}
