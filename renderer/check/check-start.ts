import { Task } from '@lit/task';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { GameInfo } from '../../main/host/catalog';
import type { CheckView } from '../../main/host/check/view';
import type { RulesEdit } from '../../main/host/rules-form';
import { request } from '../common/bridge';
import '../common/final-delete';
import { rulesForm, rulesProblem } from '../common/rules-form';
import { View } from '../common/view';
import { count, formatDate } from '../common/words';

const choose = (edit: RulesEdit) => request('chooseCheckGame', edit);

function source(
  kind: 'class' | 'program',
  title: string,
  words: string,
  [forFile, forFolder]: [string, string],
): TemplateResult {
  const pick = (isFolder: boolean) => () => request('pickWork', { isClass: kind === 'class', isFolder });
  return html`<section class="panel stack drop-zone" data-takes-work=${kind} aria-label=${title}>
    <div class="row">
      <h2>${title}</h2>
      <span class="dim end">You can drop it here</span>
    </div>
    <p>${words}</p>
    <div class="row">
      <button class="primary" @click=${pick(false)}>${forFile}</button
      ><button @click=${pick(true)}>${forFolder}</button>
    </div>
  </section>`;
}

/** Choosing the game, its rules and the work, and then the last look before anything runs. */
@customElement('check-start')
export class CheckStart extends View {
  @property({ attribute: false }) view!: CheckView;
  @property({ attribute: false }) games: GameInfo[] = [];
  private readonly saved = new Task(this, { args: () => [this.view.revision], task: () => request('savedChecks') });

  protected override render(): unknown {
    const { pending } = this.view;
    return html`<div>
        <h1 tabindex="-1" ?data-first-focus=${!pending}>Check</h1>
        <p>It plays students' Python and Java programs, and says which rules each one follows.</p>
      </div>
      ${this.assignment()}
      ${
        pending
          ? this.lastLook(pending)
          : html`<div class="sources">
                ${source('class', 'A class', 'A download from Canvas, Moodle or another platform, or a folder with a file or a folder for each student.', ['Check a class zip', 'Check a class folder'])}
                ${source('program', 'One program', 'Your own, or one student’s: a file, a zip or a whole project. It opens in Write, and is checked there.', ['Check a program', 'Check a program folder'])}
              </div>
              ${this.earlier()}`
      }`;
  }

  private assignment(): unknown {
    const form = this.view.rulesForm;
    const game = this.games.find(({ id }) => id === form.game);
    if (!game) return nothing;
    const changes = game.rules.filter(
      (rule) => String(form.rules[rule.name] ?? rule.default) !== String(rule.default),
    ).length;
    return html`<div class="panel stack">
      <fieldset class="row assignment">
        <legend>The assignment</legend>
        ${this.games.map(({ id, title }) => html`<label><input type="radio" name="assignment" .checked=${id === game.id} @change=${() => choose({ game: id })} />${title}</label>`)}
        <button class="quiet end" @click=${() => request('showRuleSheet')}>What is checked</button>
      </fieldset>
      <details .open=${form.problem ? true : noChange}>
        <summary>
          ${changes > 0 ? `House rules: ${count(changes, 'change')}` : "The handout's rules. Change them if yours differ"}
        </summary>
        ${rulesForm(this.games, form, choose)}
      </details>
      ${rulesProblem(form)} ${this.rulesToCheck()}
    </div>`;
  }

  private rulesToCheck(): unknown {
    const { rules } = this.view;
    const skipped = rules.filter(({ isSkipped }) => isSkipped).map(({ rule }) => rule);
    const box = ({ rule, isSkipped }: (typeof rules)[number]) =>
      html`<label
        ><input
          type="checkbox"
          .checked=${live(!isSkipped)}
          @change=${() => request('skipRule', { rule, isSkipped: !isSkipped })}
        />${rule}</label
      >`;
    return html`<details>
      <summary>
        ${skipped.length > 0 ? `Left out: ${skipped.join(', ')}` : "Every rule is checked. Leave out any that your handout doesn't ask for"}
      </summary>
      <div class="row rules-to-check" role="group" aria-label="Rules to check">${rules.map(box)}</div>
    </details>`;
  }

  private lastLook({
    title,
    assignment,
    looksLike,
    javaCaution,
    notes,
    students,
  }: NonNullable<CheckView['pending']>): unknown {
    const { game, problem } = this.view.rulesForm;
    const other = this.games.find(({ id }) => id === looksLike && id !== game);
    return html`<section class="panel stack" aria-labelledby="found">
      <h2 id="found">${count(students.length, 'student')} in <bdi class="as-typed">${title}</bdi></h2>
      <p>Python programs run sealed: each sees its own files, and nothing else on this computer.</p>
      ${javaCaution && html`<p class="caution">${javaCaution}</p>`}
      <div class="row">
        <button
          class="big primary"
          data-first-focus
          aria-disabled=${problem !== undefined}
          @click=${() => problem ?? request('runCheck')}
        >
          Run
        </button>
        <button @click=${() => request('dropPending')}>Choose other work</button>
        ${problem ? nothing : html`<span class="dim">It will be checked as <b>${assignment}</b>.</span>`}
        ${other && html`<span class="problem">By its words, it is ${other.title}.</span><button @click=${() => choose({ game: other.id })}>Check it as ${other.title}</button>`}
      </div>
      ${notes.map((note) => html`<p class="dim">${note}</p>`)}
      <ul class="found">
        ${students.map(({ name, files }) => html`<li><bdi>${name}</bdi> <bdi class="dim">${files}</bdi></li>`)}
      </ul>
    </section>`;
  }

  private earlier(): unknown {
    const { open } = this.view;
    const stored = this.saved.value ?? [];
    const checks =
      open && !stored.some(({ id }) => id === open.id) ? [{ ...open, game: '', date: '' }, ...stored] : stored;
    if (checks.length === 0) return nothing;
    return html`<section class="panel stack" aria-labelledby="earlier">
      <h2 id="earlier">Earlier checks</h2>
      <ul class="earlier">
        ${checks.map(({ id, title, size, date, game: its }) => {
          const about = date
            ? `${this.games.find((one) => one.id === its)?.title ?? its}, ${count(size, 'student')}, ${formatDate(date)}`
            : count(size, 'student');
          const isRunning = open?.id === id && open.progress !== undefined;
          return html`<li class="row">
            <b><bdi>${title}</bdi></b> <span class="dim">${about}${isRunning ? ', still running' : ''}</span>
            <button class="end" aria-label="Open ${title}" @click=${() => request('openCheck', id)}>Open</button>
            <final-delete
              .subject=${id}
              label="Delete"
              name="Delete ${title}"
              confirmation="Delete it, with my comments"
              .perform=${() => request('deleteCheck', id)}
            ></final-delete>
          </li>`;
        })}
      </ul>
    </section>`;
  }
}
