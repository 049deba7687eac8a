import { computed, signal } from '@preact/signals-core';
import { Plus } from 'lucide';
import type { Patch } from '../../core/data/same-data';
import { addRule, changeRule, moveRule, removeRule } from '../../core/edits/rules';
import type { Rule } from '../../core/model/rule';
import { classPattern, suggestPattern } from '../../core/rules/suggest-pattern';
import type { Command } from '../commands/command';
import { showPanel } from '../state/view';
import { store } from '../state/window';
import { chosenClass } from '../tree/tree-selection';

/** An edit of a sheet does not wake its readers. */
export const rules = computed(() => store.project.rules);

const chosen = signal(0);

/** The position of the rule that the panel shows. It stays when that rule goes; -1 when there is none. */
export const shownRule = computed(() => Math.min(chosen.value, rules.value.length - 1));

/** Set when a rule has just been added, until the panel has put the focus in its pattern. */
export const patternWantsFocus = signal(false);

export function showRule(index: number): void {
  chosen.value = index;
  showPanel('rules');
}

export function editRule(index: number, change: Patch<Rule>, mergeKey?: string): void {
  store.editProject('Change rule', (project) => changeRule(project, index, change), mergeKey);
}

export function moveShownRule(by: number): void {
  const from = shownRule.value;
  if (!rules.value[from + by]) return;
  store.editProject('Move rule', (project) => moveRule(project, from, from + by));
  chosen.value = from + by;
}

export function removeShownRule(): void {
  const index = shownRule.value;
  store.editProject(`Remove rule ${rules.value[index].match}`, (project) => removeRule(project, index));
}

function addFromSelection(): void {
  const node = chosenClass.value;
  const match = node ? classPattern(node.path) : suggestPattern(store.selectedSprites, store.sprites);
  store.editProject(`Add rule ${match}`, (project) => addRule(project, { match }));
  showRule(rules.value.length - 1);
  patternWantsFocus.value = true;
}

export const RULE_COMMANDS: readonly Command[] = [
  { id: 'rules.new', label: 'New Rule', icon: Plus, run: addFromSelection },
  { id: 'rules.edit', label: 'Edit Rules', run: (): void => showPanel('rules') },
];

/** What the Rules panel does with keys itself, and so is in no command. */
export const RULES_PANEL_KEYS = [
  ['Move a rule', 'Alt+Up or Down'],
  ['Remove a rule', 'Delete'],
] as const;
