import type { Sheet } from '../model/sheet';
import { foldedPath } from '../paths';
import { safeFileName } from '../text/safe-file-name';

/** Equal for two names that would give their sheets the same files. */
export function sheetNameKey(name: string): string {
  return foldedPath(safeFileName(name));
}

/** `wanted`, or else that with the first number that none of the sheets has. */
export function freeSheetName(sheets: readonly Pick<Sheet, 'name'>[], wanted: string): string {
  const taken = new Set(sheets.map(({ name }) => sheetNameKey(name)));
  let name = wanted;
  for (let number = 2; taken.has(sheetNameKey(name)); number++) name = `${wanted}_${number}`;
  return name;
}
