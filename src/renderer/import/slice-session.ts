import { signal } from '@preact/signals-core';
import { sameData } from '../../core/data/same-data';
import type { Slicing } from '../../core/importing/add-slices';
import { messageOf } from '../../core/notice';
import type { Pixels } from '../../core/pixels/pixels';
import type { Keying } from '../../core/slicing/color-key';
import type { FirstGuess } from '../../core/slicing/first-guess';
import type { SourceFrame } from '../../core/sources/source-table';
import { engine } from '../state/window';
import { formOfGuess, keyingOfForm, methodOf, type SliceForm } from './slice-form';
import { SliceList } from './slice-list';

export interface SheetImage {
  readonly source: string;
  readonly frame: SourceFrame;
  /** By which the engine knows the pixels. */
  readonly hash: string;
  readonly pixels: Pixels;
}

/** The state of one slicing dialog. The engine finds the rectangles, and a new request calls off the last. */
export class SliceSession {
  readonly list: SliceList;
  readonly error = signal('');
  /** The next click in the preview chooses the colour key. */
  readonly isPickingKey = signal(false);
  /** Set only when it changes, since the preview is then keyed afresh. */
  readonly keying = signal<Keying>({});
  readonly #form;
  readonly #finding = signal<Promise<void> | undefined>(undefined);
  #request = new AbortController();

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
    const keying = keyingOfForm(this.form);
    if (!sameData(keying, this.keying.value)) this.keying.value = keying;
    this.stop();
    this.#finding.value ??= this.#catchUp().finally(() => (this.#finding.value = undefined));
  }

  /** Calls off the search that is under way. */
  stop(): void {
    this.#request.abort();
  }

  /** Waits for the latest settings to take effect. Undefined when a field is wrong or there is no rectangle. */
  async result(): Promise<Slicing | undefined> {
    await this.#finding.value;
    const { rects } = this.list.now;
    const { source, frame } = this.image;
    return methodOf(this.form) && rects.length > 0
      ? { source, frame, rects, ...this.keying.value }
      : undefined;
  }

  async #catchUp(): Promise<void> {
    for (let done: SliceForm | undefined; done !== this.form;) {
      done = this.form;
      const method = methodOf(done);
      if (!method) continue;
      const { signal } = (this.#request = new AbortController());
      try {
        this.list.setFound(
          await engine.call(
            'findSlices',
            { hash: this.image.hash, method, keying: this.keying.value },
            { signal },
          ),
        );
        this.error.value = '';
      } catch (error) {
        if (signal.aborted) continue;
        this.list.setFound([]);
        this.error.value = messageOf(error);
      }
    }
  }
}
