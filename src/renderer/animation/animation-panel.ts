import { effect, untracked } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { Film, Lightbulb } from 'lucide';
import type { AnimationSuggestion } from '../../core/animations/suggestions';
import { selectOnly } from '../../core/history/selection';
import { animationName } from '../../core/model/animation';
import { lastStep } from '../../core/tree/class-tree';
import { button, commandButton } from '../controls/buttons';
import { EditorElement } from '../controls/editor-element';
import { icon } from '../controls/icon';
import { keepKeysFromSheet } from '../controls/input';
import type { List } from '../controls/list';
import { sideListStyles } from '../controls/side-list-styles';
import { store } from '../state/window';
import { accept, currentSuggestions, deleteAnimation, shownAnimation } from './animation-commands';
import { entries, showAnimationOf, type Entry } from './animation-entries';
import type { AnimationPlayer } from './animation-player';
import '../controls/list';
import './animation-player';

@customElement('sp-animation-panel')
export class AnimationPanel extends EditorElement {
  static override styles = [
    EditorElement.styles,
    sideListStyles,
    css`
      sp-animation-player {
        flex: 1;
      }
      .offer {
        flex-wrap: wrap;
        margin-top: 8px;
      }
    `,
  ];

  @query('sp-list') private list?: List;
  @query('sp-animation-player') private player?: AnimationPlayer;
  #stopFollowing?: () => void;
  /** The row that stays selected when its animation goes. */
  #row = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('keydown', keepKeysFromSheet);
    this.#stopFollowing = effect(() => {
      const { anchor } = store.selection;
      if (anchor !== undefined) untracked(() => showAnimationOf(anchor));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
  }

  /** The buttons go with the suggestion, so the list takes the focus. */
  #accept(suggestions: readonly AnimationSuggestion[], shown: AnimationSuggestion): void {
    accept(suggestions, shown);
    this.list?.focus();
  }

  #listKey(event: KeyboardEvent, { animation, suggestion }: Entry): void {
    if (event.key === ' ') this.player?.togglePlaying();
    else if (event.key === 'Enter' && suggestion) this.#accept([suggestion], suggestion);
    else if ((event.key === 'Delete' || event.key === 'Backspace') && !suggestion) deleteAnimation(animation);
    else return;
    event.preventDefault();
  }

  #item({ animation, suggestion }: Entry): TemplateResult {
    const kind = suggestion ? 'Suggested' : 'Accepted';
    return html`<span class="row icon muted" role="img" aria-label=${kind}
        >${icon(suggestion ? Lightbulb : Film, 14)}</span
      >
      <span class="clip ${suggestion ? 'muted' : ''}" data-tip=${animationName(animation)}
        >${animation.name}</span
      >
      <span class="clip grow hint" data-tip=${animation.className}>${lastStep(animation.className)}</span
      ><span class="hint">${animation.frames.length}</span>`;
  }

  #offer(suggestion: AnimationSuggestion): TemplateResult {
    const all = currentSuggestions();
    const ofClass = all.filter(({ className }) => className === suggestion.className);
    const several = (label: string, list: readonly AnimationSuggestion[]): TemplateResult | typeof nothing =>
      list.length > 1
        ? button({ label: `${label} (${list.length})`, onClick: (): void => this.#accept(list, suggestion) })
        : nothing;
    return html`<p class="hint">Suggested by its numbered names. It is exported once you accept it.</p>
      <div class="row offer">
        ${button({ label: 'Accept', look: 'primary', onClick: (): void => this.#accept([suggestion], suggestion) })}
        ${several('Accept Class', ofClass)} ${several('Accept All', all)}
      </div>`;
  }

  override render(): TemplateResult {
    const list = entries.value;
    if (list.length === 0) {
      return html`<div class="empty-state">
        <p>Select the frames of an animation, or number their names: walk_1, walk_2.</p>
        ${commandButton('animation.from-selection')}
      </div>`;
    }
    const shown = list.findIndex(({ animation }) => animation.id === shownAnimation.value);
    const selected = (this.#row = shown < 0 ? Math.min(this.#row, list.length - 1) : shown);
    const { animation, suggestion } = list[selected];
    const choose = (index: number): void => void (shownAnimation.value = list[index].animation.id);
    const selectFrames = (): void =>
      store.select(selectOnly(animation.frames.map((frame) => frame.spriteId)));
    return html`<div class="side">
        <sp-list
          label="Animations"
          count=${list.length}
          selected=${selected}
          .renderItem=${(index: number): TemplateResult => this.#item(list[index])}
          .choose=${choose}
          @keydown=${(event: KeyboardEvent): void => this.#listKey(event, list[selected])}
        ></sp-list>
        <div class="bar">
          ${commandButton('animation.from-selection', 'icon-only')}
          ${button({ label: 'Select Frames', look: 'quiet', onClick: selectFrames })}
        </div>
      </div>
      <sp-animation-player
        .animation=${animation}
        .followed=${store.soleSprite?.id}
        ?suggested=${suggestion !== undefined}
      >
        ${suggestion && html`<div>${this.#offer(suggestion)}</div>`}
      </sp-animation-player>`;
  }
}
