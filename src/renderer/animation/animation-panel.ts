import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Film, Lightbulb } from 'lucide';
import type { AnimationSuggestion } from '../../core/animations/suggestions';
import { animationFrom } from '../../core/edits/animations';
import { selectOnly } from '../../core/history/selection';
import { animationName, type Animation } from '../../core/model/animation';
import { compareNatural } from '../../core/natural-order';
import { button, commandButton } from '../controls/buttons';
import { EditorElement } from '../controls/editor-element';
import { icon } from '../controls/icon';
import '../controls/list';
import { store } from '../state/store';
import { accept, currentSuggestions, shownAnimation } from './animation-commands';
import './animation-player';

interface Entry {
  readonly animation: Animation;
  readonly suggestion?: AnimationSuggestion;
}

/** The accepted animations by name, then the suggestions. */
function entries(): Entry[] {
  const accepted = store.sheet.animations.toSorted((a, b) =>
    compareNatural(animationName(a), animationName(b)),
  );
  return [
    ...accepted.map((animation) => ({ animation })),
    ...currentSuggestions().map((suggestion) => ({
      animation: { ...animationFrom(suggestion), id: suggestion.spriteIds[0] },
      suggestion,
    })),
  ];
}

@customElement('sp-animation-panel')
export class AnimationPanel extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      :host {
        display: flex;
      }
      .side {
        display: flex;
        flex: 0 0 clamp(144px, 26%, 280px);
        flex-direction: column;
        min-width: 0;
        border-right: 1px solid var(--line);
      }
      sp-list,
      sp-animation-player {
        flex: 1;
      }
      .bar {
        padding: 0 4px;
        border-top: 1px solid var(--line);
      }
      .offer {
        flex-wrap: wrap;
        margin-top: 8px;
      }
    `,
  ];

  #item({ animation, suggestion }: Entry): TemplateResult {
    const kind = suggestion ? 'Suggested' : 'Accepted';
    return html`<span class="row icon muted" role="img" aria-label=${kind}
        >${icon(suggestion ? Lightbulb : Film, 14)}</span
      >
      <span class="clip ${suggestion ? 'muted' : ''}" data-tip=${animationName(animation)}
        >${animation.name}</span
      >
      <span class="clip grow hint">${animation.className}</span
      ><span class="hint">${animation.frames.length}</span>`;
  }

  #offer(suggestion: AnimationSuggestion): TemplateResult {
    const all = currentSuggestions();
    const ofClass = all.filter(({ className }) => className === suggestion.className);
    const several = (label: string, list: readonly AnimationSuggestion[]): TemplateResult | typeof nothing =>
      list.length > 1
        ? button({ label: `${label} (${list.length})`, onClick: (): void => accept(list) })
        : nothing;
    return html`<p class="hint">Suggested by its numbered names. Only accepted animations are exported.</p>
      <div class="row offer">
        ${button({ label: 'Accept', look: 'primary', onClick: (): void => accept([suggestion]) })}
        ${several('Accept Class', ofClass)} ${several('Accept All', all)}
      </div>`;
  }

  override render(): TemplateResult {
    const list = entries();
    if (list.length === 0) {
      return html`<div class="empty-state">
        <p>Select the frames of an animation, or number their names: walk_1, walk_2.</p>
        ${commandButton('animation.from-selection')}
      </div>`;
    }
    const selected = Math.max(
      0,
      list.findIndex(({ animation }) => animation.id === shownAnimation.value),
    );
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
        ></sp-list>
        <div class="bar">
          ${commandButton('animation.from-selection', 'icon-only')}
          ${button({ label: 'Select Frames', look: 'quiet', onClick: selectFrames })}
        </div>
      </div>
      <sp-animation-player .animation=${animation} ?suggested=${suggestion !== undefined}>
        ${suggestion && html`<div>${this.#offer(suggestion)}</div>`}
      </sp-animation-player>`;
  }
}
