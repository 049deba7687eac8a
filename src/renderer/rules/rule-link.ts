import type { TemplateResult } from 'lit';
import type { Rule } from '../../core/model/rule';
import { button } from '../controls/buttons';
import { rules, showRule } from './rule-commands';

/** A link does not wrap, and a pattern can be long. */
const MOST_SHOWN = 24;

/** Its pattern, which opens it in the Rules panel. */
export function ruleLink(rule: Rule): TemplateResult {
  const letters = [...rule.match];
  const label = letters.length > MOST_SHOWN ? `${letters.slice(0, MOST_SHOWN - 1).join('')}…` : rule.match;
  return button({ label, look: 'link', onClick: (): void => showRule(rules.value.indexOf(rule)) });
}
