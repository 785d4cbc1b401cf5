/** Whose result a pasted line is. */
import { ADDRESS, cellsOf, SEPARATORS, withoutDates } from '../../engine/pasted-lines';

const LONGEST_NAME = 80;
const MEETING_CHAT = /^From (.+?) to [^:]+:?$/;

const tidy = (text: string) =>
  text
    .slice(0, 10 * LONGEST_NAME)
    .replace(/\bresult code:/i, ' ')
    .replace(/[[(<]\W*?[\])>]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;:|=*>"`.\p{Dash}]+|[ ,;:|=*>"`\p{Dash}]+$/gu, '');

export const tidyName = (text: string) => Array.from(tidy(text)).slice(0, LONGEST_NAME).join('');

/** The mark beside the code is what parts this line's cells, so a comma elsewhere may be part of a name. */
function nameAround(before: string, after: string): string {
  const neighbours = before.replace(/[ "]+$/, '').slice(-1) + after.replace(/^[ "]+/, '').slice(0, 1);
  const rest = withoutDates(`${before} ${after.replace(/^[.!]+/, '')}`);
  const cells = cellsOf(rest, SEPARATORS.exec(neighbours)?.[0]).map(tidy).filter(Boolean);
  // Standings go on the projector, so an address is shown only for want of a name.
  const named = cells.filter((cell) => !ADDRESS.test(cell));
  return (named.length > 0 ? named : cells).join(' ');
}

/** `above` is the line before, if it has no code. Many chats put the sender and the time there. */
export function nameOf(before: string, after: string, above = ''): { name: string; isFromAbove: boolean } {
  const heading = withoutDates(above) === above ? '' : tidy(withoutDates(above));
  const own = MEETING_CHAT.test(heading) ? '' : nameAround(before, after);
  return { name: tidyName((own || heading).replace(MEETING_CHAT, '$1')), isFromAbove: !own && heading !== '' };
}
