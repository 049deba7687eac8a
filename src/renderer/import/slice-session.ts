import { computed, signal } from '@preact/signals-core';
import type { Slicing } from '../../core/importing/add-slices';
import { messageOf } from '../../core/notice';
import type { Pixels } from '../../core/pixels/pixels';
import type { FirstGuess } from '../../core/slicing/first-guess';
import type { SourceFrame } from '../../core/sources/source-table';
import { engine } from '../state/window';
import { colorKeyOf, formOfGuess, methodOf, type SliceForm } from './slice-form';
import { SliceList } from './slice-list';

export interface SheetImage {
  readonly source: string;
  readonly frame: SourceFrame;
  /** By which the engine knows the pixels. */
  readonly hash: string;
  readonly pixels: Pixels;
}

/** The state of one slicing dialog. The engine finds the rectangles, one request at a time. */
export class SliceSession {
  readonly list: SliceList;
  readonly error = signal('');
  /** The next click in the preview chooses the colour key. */
  readonly isPickingKey = signal(false);
  /** As text, so that an unchanged key wakes nobody. */
  readonly keyText = computed(() => (this.form.useKey ? this.form.colorKey : ''));
  readonly #form;
  readonly #finding = signal<Promise<void> | undefined>(undefined);

  constructor(
    readonly image: SheetImage,
    guess: FirstGuess,
  ) {
    this.list = new SliceList(image.frame);
    this.#form = signal(formOfGuess(image.frame, guess));
    this.change({});
  }

  get form(): SliceForm {
    return this.#form.value;
  }

  get isBusy(): boolean {
    return this.#finding.value !== undefined;
  }

  change(patch: Partial<SliceForm>): void {
    this.#form.value = { ...this.form, ...patch };
    this.#finding.value ??= this.#catchUp().finally(() => (this.#finding.value = undefined));
  }

  /** Waits for the latest settings to take effect. Undefined when a field is wrong or there is no rectangle. */
  async result(): Promise<Slicing | undefined> {
    await this.#finding.value;
    const { rects } = this.list.now;
    const { source, frame } = this.image;
    return methodOf(this.form) && rects.length > 0
      ? { source, frame, rects, colorKey: colorKeyOf(this.form) }
      : undefined;
  }

  async #catchUp(): Promise<void> {
    for (let done: SliceForm | undefined; done !== this.form;) {
      done = this.form;
      const method = methodOf(done);
      if (!method) continue;
      try {
        this.list.setFound(
          await engine.call('findSlices', { hash: this.image.hash, method, colorKey: colorKeyOf(done) }),
        );
        this.error.value = '';
      } catch (error) {
        this.list.setFound([]);
        this.error.value = messageOf(error);
      }
    }
  }
}
