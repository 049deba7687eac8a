import { html, nothing, type TemplateResult } from 'lit';
import { patched } from '../../core/data/same-data';
import { clearOwnRate, updateAnimation, type AnimationChange } from '../../core/edits/animations';
import { followsRule, type Animation } from '../../core/model/animation';
import { spriteById } from '../../core/model/sprite-index';
import { rateRule } from '../../core/pipeline/follow-rules';
import { rulingsUnder } from '../../core/resolve/rule-matches';
import { checkbox } from '../controls/buttons';
import { selectField, parseNumber } from '../controls/fields';
import { rules } from '../rules/rule-commands';
import { ruleLink } from '../rules/rule-link';
import { store } from '../state/window';
import '../controls/live-field';

export function changeAnimation(
  { id }: Animation,
  label: string,
  change: AnimationChange,
  mergeKey?: string,
): void {
  store.edit(label, (sheet) => updateAnimation(sheet, id, change), mergeKey);
}

function rounded(value: number): string {
  return String(Number(value.toFixed(2)));
}

function ruleNote(animation: Animation): TemplateResult | typeof nothing {
  const first = followsRule(animation) && spriteById(store.sheet, animation.frames[0].spriteId);
  const maker = first && rulingsUnder(rules.value)(first).last.animate;
  const timer = animation.rateFrom === 'rule' && rateRule(store.sheet, animation, rules.value);
  if (!maker && !timer) return nothing;
  return html`<p class="hint">
    ${maker ? html`Follows the rule ${ruleLink(maker)} until you edit it.` : nothing}
    ${timer ? html`The frame rate is from the rule ${ruleLink(timer)}.` : nothing}
  </p>`;
}

/** The fields of an accepted animation, and the duration of its frame at `frame`. */
export function animationSettings(animation: Animation, frame: number): TemplateResult {
  const { id, frames } = animation;
  const { duration } = frames[frame];
  const rename = (name: string): void => changeAnimation(animation, 'Rename animation', { name });
  const setRate = (text: string, run: string): void =>
    text.trim() === '' && !animation.origin
      ? store.edit('Animation speed', (sheet) => clearOwnRate(sheet, id), run)
      : changeAnimation(animation, 'Animation speed', { fps: parseNumber(text) }, run);
  const setDuration = (text: string, run: string): void => {
    const timed = patched(frames[frame], { duration: text.trim() === '' ? undefined : parseNumber(text) });
    changeAnimation(animation, 'Frame duration', { frames: frames.with(frame, timed) }, run);
  };
  return html`<div class="settings">
      <sp-live-field label="Animation" owner=${id} .value=${animation.name} .commit=${rename}></sp-live-field>
      <sp-live-field
        label="FPS"
        numeric
        owner=${id}
        .value=${rounded(animation.fps)}
        .commit=${setRate}
      ></sp-live-field>
      <sp-live-field
        label="Frame ms"
        numeric
        owner="${id} ${frame}"
        placeholder=${Math.round(1000 / animation.fps)}
        .value=${duration === undefined ? '' : rounded(duration)}
        .commit=${setDuration}
      ></sp-live-field>
      ${selectField({
        label: 'Direction',
        value: animation.direction,
        choices: [
          ['forward', 'Forward'],
          ['reverse', 'Reverse'],
          ['pingpong', 'Ping-pong'],
          ['pingpong-reverse', 'Ping-pong reverse'],
        ],
        onChange: (direction): void => changeAnimation(animation, 'Animation direction', { direction }),
      })}
      ${checkbox('Loop', animation.loop, (loop) => changeAnimation(animation, 'Animation loop', { loop }))}
    </div>
    ${ruleNote(animation)}`;
}
