import type { Rule } from '../model/rule';
import { storeData } from '../sprite-data/sprite-data';
import type { Stored } from './stored-values';

export function storedRule(rule: Rule): Stored<Rule> {
  return { match: rule.match, ...storeData(rule) };
}
