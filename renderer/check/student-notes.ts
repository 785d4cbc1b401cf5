/** What is said of a student's work as a whole, beside its rows. */
import { html, nothing, type TemplateResult } from 'lit';
import type { StudentReport } from '../../main/check/report';
import type { StudentPage } from '../../main/host/check/student-page';
import { request } from '../common/bridge';
import { selectField } from '../common/forms';

/** A project can hold hundreds of pictures and sounds. */
const MOST_FILES_OFFERED = 12;

export function whatChanged({ earlier, report }: StudentPage): unknown {
  if (!earlier) return nothing;
  const changes = report.rules
    .filter(({ rule, verdict }) => earlier[rule] && earlier[rule] !== verdict)
    .map(({ rule, verdict }) => `${rule} was ${earlier[rule]}, and is now ${verdict}`);
  return html`<p class="caution" role="status">
    <b>Since the last check:</b> ${changes.join('; ') || 'no verdict has changed'}.
  </p>`;
}

const ownPython = (student: string) =>
  html`<button
    class="link dim"
    title="For work that needs numpy or the like. It isn't sealed, so read the code first."
    @click=${() => request('checkWithOwnPython', student)}
  >
    Check with this computer's Python
  </button>`;

export function aboutTheWork(report: StudentReport, hasMachine: boolean): TemplateResult {
  const { student, notes, files = [], otherFiles = [], sources } = report;
  const [first] = sources;
  const opener = (file: string) =>
    html`<button @click=${() => request('openStudentFile', { student, file })}>Open <bdi>${file}</bdi></button>`;
  const starts = files.map((file) => [file, file] as const);
  const startFrom = (file: string) => request('startFrom', { student, file });
  return html`<div class="about-work">
    ${notes.map((note) => html`<p><b>Note:</b> ${note}</p>`)}
    ${first ? nothing : html`<p class="dim">There is no Python or Java here to show.</p>`}
    <div class="row">
      ${files.length > 1 ? selectField('Start the program from', starts, first?.name ?? '', startFrom) : nothing}
      ${otherFiles.slice(0, MOST_FILES_OFFERED).map(opener)}
      ${otherFiles.length > MOST_FILES_OFFERED ? html`<span class="dim">and ${otherFiles.length - MOST_FILES_OFFERED} more</span>` : nothing}
      ${hasMachine && first && !first.name.endsWith('.java') ? html`${ownPython(student)} <span class="dim">(not sealed)</span>` : nothing}
    </div>
  </div>`;
}
