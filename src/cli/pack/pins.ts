import { placeSprites, separateSprites, setPinned } from '../../core/edits/place-sprites';
import { groupBy } from '../../core/data/group-by';
import { sharedRectKey } from '../../core/layout/merged-sprites';
import { pageRulesOf, placementsOf } from '../../core/layout/pages';
import type { Placement } from '../../core/model/placements';
import type { Sheet } from '../../core/model/sheet';
import { indicesOf } from '../../core/model/sprite-index';
import { inputError } from '../../core/notice';
import { fitsPage } from '../../core/packing/page-rules';
import type { Pin } from '../option-values';
import { spritesNamed } from './sprites-named';

function idsOf(sheet: Sheet, pin: Pin): string[] {
  return spritesNamed(sheet, '--pin', pin.sprite);
}

function placementOf(sheet: Sheet, pin: Pin): Placement | undefined {
  return placementsOf(sheet)[indicesOf(sheet, idsOf(sheet, pin))[0]];
}

function placeKey({ page, x, y }: Pin | Placement): string {
  return [page, x, y].join();
}

/** Merged duplicates move together, so those that are pinned to different places need a rectangle each. */
export function withPinsApart(sheet: Sheet, pins: readonly Pin[]): Sheet {
  const sharers = groupBy(pins, (pin) => sharedRectKey(placementOf(sheet, pin))).values();
  const torn = [...sharers].filter((group) => new Set(group.map(placeKey)).size > 1).flat();
  return separateSprites(
    sheet,
    torn.flatMap((pin) => idsOf(sheet, pin)),
  );
}

/** A pinned sprite is upright if it fits that way: its user cannot know how the search would have turned it. */
export function withPins(sheet: Sheet, pins: readonly Pin[]): Sheet {
  const rules = pageRulesOf(sheet);
  return pins
    .toSorted((a, b) => a.page - b.page)
    .reduce((pinned, pin) => {
      const ids = idsOf(pinned, pin);
      return placeSprites(setPinned(pinned, ids, true), ids, (placement) => ({
        page: pin.page,
        x: pin.x,
        y: pin.y,
        rotated: placement.rotated && !fitsPage(placement, false, rules),
      }));
    }, sheet);
}

/** Empty pages are closed up, which would take a pin to another page than it was given. */
export function requirePinsKept(sheet: Sheet, pins: readonly Pin[]): void {
  for (const pin of pins) {
    const placement = placementOf(sheet, pin);
    if (!placement || placeKey(placement) === placeKey(pin)) continue;
    throw inputError(
      'pin-not-kept',
      `--pin: ${pin.sprite} cannot be on page ${pin.page}, as a page before it would be empty. Pages count from 0.`,
    );
  }
}
