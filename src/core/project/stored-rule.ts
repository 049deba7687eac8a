import type { Rule } from '../model/rule';
import { storeData } from '../sprite-data/sprite-data';
import type { Stored } from './stored-values';

export function storedRule(rule: Rule): Stored<Rule> {
  const { match, trim, sourceScale, fps, animate } = rule;
  return { match, ...storeData(rule), trim, sourceScale, fps, animate };
}
