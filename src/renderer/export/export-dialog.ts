import { computed, signal } from '@preact/signals-core';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Plus, Trash2 } from 'lucide';
import { previewExport, type ExportPreview } from '../../core/export/export-preview';
import { targetConflicts } from '../../core/export/fit-format';
import type { Conflict } from '../../core/formats/conflicts';
import { formatById } from '../../core/formats/registry';
import {
  DEFAULT_TARGET,
  type ExportTarget,
  type FormatId,
  type ImageTypeId,
} from '../../core/model/export-target';
import type { Notice } from '../../core/notice';
import { ask } from '../controls/ask';
import { button } from '../controls/buttons';
import { Dialog } from '../controls/dialog';
import { kindIcon } from '../controls/icon';
import { tabList } from '../controls/tabs';
import { settler, store } from '../state/window';
import { droppedByFormat } from './dropped-by-format';
import { pickOutput, suggestedPath } from './pick-paths';
import { previewStyles, previewView } from './preview-view';
import { targetFields, targetFieldStyles } from './target-fields';
import { TargetForm } from './target-form';

const SETTING_NAMES = { rotate: 'rotation', trim: 'trimming' } as const;

/** Edits a copy of the targets. The user has agreed to turn off whatever the resulting ones cannot take. */
@customElement('sp-export-dialog')
export class ExportDialog extends Dialog<readonly ExportTarget[]> {
  static override styles = [
    Dialog.styles,
    targetFieldStyles,
    previewStyles,
    css`
      :host {
        --dialog-width: 880px;
        --dialog-height: 640px;
      }
      .dialog-body {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      .targets {
        padding-bottom: 8px;
        border-bottom: 1px solid var(--line);
      }
      .targets [role='tablist'] {
        flex-wrap: wrap;
        gap: 4px;
      }
      .panes {
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) / 312px minmax(0, 1fr);
        gap: 24px;
        min-height: 0;
      }
      .settings {
        gap: 12px;
        /* The scroll bar, when there is one, lies in the gap between the panes. */
        margin-right: -16px;
        padding: 6px 4px 0 0;
        scrollbar-gutter: stable;
        overflow: auto;
      }
    `,
  ];

  readonly #forms = signal<readonly TargetForm[]>(
    (store.targets.length > 0 ? store.targets : [DEFAULT_TARGET]).map((it) => this.#formFor(it)),
  );
  readonly #current = signal(this.#forms.value[0]);
  readonly #agreed = new Set<Conflict['setting']>();
  /** The image type that each target had when its format was last changed. */
  readonly #imagesBefore = signal<ReadonlyMap<TargetForm, ImageTypeId>>(new Map());
  #submitting = false;

  readonly #preview = computed((): ExportPreview => {
    const { target, values, faults } = this.#current.value;
    const usable = {
      ...target,
      path: target.path || suggestedPath(this.#current.value),
      variants: faults.has('variants') ? DEFAULT_TARGET.variants : target.variants,
      nameTemplate: faults.has('nameTemplate') ? DEFAULT_TARGET.nameTemplate : target.nameTemplate,
    };
    const preview = previewExport(store.resolved, usable);
    // The layout that breaks these rules is about to be replaced.
    const conflicts = targetConflicts([target], store.sheet);
    const stale = conflicts.map(({ setting }) => `${setting}-not-carried`);
    const notes = conflicts.map(({ setting, reason }): Notice => ({
      severity: 'info',
      code: 'setting-off',
      message: `${reason} Exporting turns ${SETTING_NAMES[setting]} off.`,
    }));
    const dropped = droppedByFormat(values, target, this.#imagesBefore.value.get(this.#current.value));
    return {
      ...preview,
      notices: [...dropped, ...preview.notices.filter(({ code }) => !stale.includes(code)), ...notes],
    };
  });

  protected heading(): string {
    return 'Export';
  }

  protected body(): TemplateResult {
    const [forms, current] = [this.#forms.value, this.#current.value];
    const tabs = forms.map((form) => ({
      id: form,
      content: html`${form.faults.size > 0 ? kindIcon('error', 12) : ''}${formatById(form.values.format).label}`,
    }));
    return html`<div class="row targets">
        ${tabList('Targets', tabs, current, (form) => (this.#current.value = form))}
        ${button({ label: 'Add Target', icon: Plus, look: 'quiet', onClick: (): void => this.#add() })}
        <span class="grow"></span>
        ${button({ label: 'Remove Target', icon: Trash2, look: 'icon-only', disabled: forms.length < 2, onClick: (): void => this.#remove() })}
      </div>
      <div class="panes">
        <div class="stack settings">
          ${targetFields(current, (format) => void this.#chooseFormat(current, format))}
        </div>
        ${this.#previewPane()}
      </div>`;
  }

  #previewPane(): TemplateResult {
    if (store.sprites.length === 0)
      return html`<p class="empty-state">Add sprites to the sheet to see what it exports.</p>`;
    if (!settler.isSettled)
      return html`<p class="empty-state">The preview follows once the sprites are arranged…</p>`;
    return previewView(this.#preview.value);
  }

  protected actions(): TemplateResult {
    return this.standardActions('Export');
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('select')?.setAttribute('autofocus', '');
  }

  protected async submit(): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    try {
      if (await this.#isReady()) this.close(this.#forms.value.map(({ target }) => target));
    } finally {
      this.#submitting = false;
    }
  }

  /** Goes to the first target with a wrong value, if there is one. */
  async #showsFault(): Promise<boolean> {
    const faulty = this.#forms.value.find(({ faults }) => faults.size > 0);
    if (!faulty) return false;
    this.#current.value = faulty;
    await this.focusFirstError();
    this.renderRoot.querySelector('.settings .error')?.scrollIntoView({ block: 'nearest' });
    return true;
  }

  async #isReady(): Promise<boolean> {
    const forms = this.#forms.value;
    if (await this.#showsFault()) return false;
    if (!(await this.#mayTurnOff(forms.map(({ target }) => target)))) return false;
    for (const form of forms.filter(({ values }) => values.path === '')) {
      this.#current.value = form;
      if (!(await pickOutput(form)) || (await this.#showsFault())) return false;
    }
    return true;
  }

  #formFor(target: ExportTarget): TargetForm {
    return new TargetForm(target, () => this.#forms.value);
  }

  #add(): void {
    const form = this.#formFor({ ...DEFAULT_TARGET, resampling: this.#current.value.values.resampling });
    this.#forms.value = [...this.#forms.value, form];
    this.#current.value = form;
    this.renderRoot.querySelector('select')?.focus();
  }

  #remove(): void {
    const at = this.#forms.value.indexOf(this.#current.value);
    this.#forms.value = this.#forms.value.toSpliced(at, 1);
    this.#current.value = this.#forms.value[Math.max(0, at - 1)];
  }

  async #chooseFormat(form: TargetForm, format: FormatId): Promise<void> {
    if (await this.#mayTurnOff([{ ...form.target, format }])) {
      this.#imagesBefore.value = new Map(this.#imagesBefore.value).set(form, form.values.image);
      form.changeFormat(format);
    }
    // After a no, this puts the list back on the old format.
    this.requestUpdate();
  }

  async #mayTurnOff(targets: readonly ExportTarget[]): Promise<boolean> {
    const conflicts = targetConflicts(targets, store.sheet).filter(
      ({ setting }) => !this.#agreed.has(setting),
    );
    if (conflicts.length === 0) return true;
    const effect = store.sheet.autoArrange
      ? 'The sheet is arranged again'
      : 'The sprites that it affects get new places';
    const choice = await ask({
      heading: `Turn ${conflicts.map(({ setting }) => SETTING_NAMES[setting]).join(' and ')} off?`,
      text: conflicts.map(({ reason }) => reason).join(' '),
      details: [`All targets share one layout. ${effect} when you export, and Undo brings it back.`],
      choices: ['Turn Off'],
    });
    if (choice) for (const { setting } of conflicts) this.#agreed.add(setting);
    return choice !== undefined;
  }
}
