/** Loaded with the first source that is shown. */
import highlighter from 'highlight.js/lib/core';
import java from 'highlight.js/lib/languages/java';
import python from 'highlight.js/lib/languages/python';

highlighter.registerLanguage('java', java);
highlighter.registerLanguage('python', python);

/** Gives markup in which all of the source is text. */
export function highlight(name: string, source: string): string {
  return highlighter.highlight(source, { language: name.endsWith('.java') ? 'java' : 'python' }).value;
}
