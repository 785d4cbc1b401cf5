/** Reads bytes as text, in any of the encodings that editors, shells and mail programs leave behind. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Flavour(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // What Notepad calls "ANSI".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Goes by the byte-order mark, or by the zero byte in a first character that is plain ASCII. */
export function utf16Flavour([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return undefined;
}
