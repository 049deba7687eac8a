import type { SourceTable } from '../sources/source-table';
import type { Sheet } from './sheet';

function differsOnlyInLayout(a: Sheet, b: Sheet): boolean {
  const keys = Object.keys(a) as (keyof Sheet)[];
  return keys.every((key) => key === 'placements' || key === 'layoutState' || a[key] === b[key]);
}

/** Like `memoizeLast`, for a result that does not depend on where the sprites lie: a move or a layout keeps it. */
export function memoizeUnplaced<Result>(
  compute: (sheet: Sheet, table: SourceTable) => Result,
): (sheet: Sheet, table: SourceTable) => Result {
  let last: { sheet: Sheet; table: SourceTable; result: Result } | undefined;
  return (sheet: Sheet, table: SourceTable): Result => {
    if (last?.table !== table || !differsOnlyInLayout(sheet, last.sheet))
      last = { sheet, table, result: compute(sheet, table) };
    return last.result;
  };
}
