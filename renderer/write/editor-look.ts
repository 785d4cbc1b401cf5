/** The editor in our themes. The colours are the page's own tokens, which reach into its shadow root. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tinted = (colour: string, share: number) => `color-mix(in srgb, var(${colour}) ${share}%, transparent)`;

const theme = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '0.875rem / 1.55 var(--console-font)', fontVariantLigatures: 'none', scrollbarWidth: 'thin' },
  '.cm-content': { caretColor: 'var(--text)', padding: 'var(--space-2) 0' },
  '.cm-line': { padding: '0 var(--space-2)' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--text-dim)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '3.25rem', padding: '0 var(--space-2)' },
  '.cm-activeLineGutter': { background: 'none', color: 'var(--text)' },
  '.cm-placeholder': { color: 'var(--text-dim)' },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--edge)' },
  '.cm-line.problem': { background: tinted('--bad', 10) },
  '.cm-line.maybe': { background: tinted('--bad', 5) },
  '.cm-line.running': { background: tinted('--gold', 16) },
  // Each mark has a sign as well as a colour.
  '.cm-gutterElement:is(.problem, .maybe, .running)::before': { float: 'left' },
  '.cm-gutterElement.problem': { background: 'var(--bad)', color: 'var(--panel)' },
  '.cm-gutterElement.problem::before': { content: '"!"' },
  '.cm-gutterElement.maybe::before': { content: '"?"', color: 'var(--bad)' },
  '.cm-gutterElement.running': { background: 'var(--gold)', color: 'var(--night)' },
  '.cm-gutterElement.running::before': { content: '">"', color: 'inherit' },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--second)' },
  { tag: [tags.string, tags.character], color: 'var(--good)' },
  { tag: [tags.number, tags.function(tags.definition(tags.variableName)), tags.typeName], color: 'var(--first)' },
  { tag: tags.comment, color: 'var(--text-dim)' },
]);

export const look = [theme, syntaxHighlighting(colours)];
