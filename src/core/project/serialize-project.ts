import type { Insets, Point, Rect } from '../geometry';
import type { Animation } from '../model/animation';
import type { ExportTarget } from '../model/export-target';
import { DEFAULT_PACKING, type PackingSettings } from '../model/packing-settings';
import { placementAt, type Placement } from '../model/placements';
import type { ClassSettings, LinkedFolder, Region, Removal, Sheet, Sprite } from '../model/sheet';
import { folderOf } from '../paths';
import type { SourceTable } from '../sources/source-table';
import { FORMAT_VERSION, storeColor, storePath } from './stored-values';

/** Names every field of `T`, so that a new one cannot be forgotten. Undefined values are not written. */
type Stored<T, Extra extends string = never> = Record<
  Extra | (keyof T extends infer Key ? (Key extends 'className' ? 'class' : Key & string) : never),
  unknown
>;

function storedPoint(point: Point | undefined): Stored<Point> | undefined {
  return point && { x: point.x, y: point.y };
}

function storedRect({ x, y, width, height }: Rect): Stored<Rect> {
  return { x, y, width, height };
}

function storedInsets({ left, top, right, bottom }: Insets): Stored<Insets> {
  return { left, top, right, bottom };
}

function storedRegion(region: Region): Stored<Region> {
  return {
    ...storedRect(region),
    rotation: region.rotation === 'none' ? undefined : region.rotation,
    original: region.original && storedRect(region.original),
    colorKey: region.colorKey && storeColor(region.colorKey),
    premultiplied: region.premultiplied,
  };
}

function storedPlacement(placement: Placement): Stored<Placement> {
  return {
    page: placement.page,
    ...storedRect(placement),
    rotated: placement.rotated || undefined,
    merged: placement.merged || undefined,
  };
}

function storedPacking(packing: PackingSettings): object {
  const keys = Object.keys(DEFAULT_PACKING) as (keyof PackingSettings)[];
  return Object.fromEntries(keys.map((key) => [key, packing[key]]));
}

function storedClass({ name, pivot }: ClassSettings): Stored<ClassSettings> {
  return { name, pivot: storedPoint(pivot) };
}

class ProjectWriter {
  private readonly fingerprinted = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly table: Pick<SourceTable, 'sources'>,
  ) {}

  sheet(sheet: Sheet): Stored<Omit<Sheet, 'placements'>, 'version'> {
    return {
      version: FORMAT_VERSION,
      name: sheet.name,
      width: sheet.width,
      height: sheet.height,
      background: storeColor(sheet.background),
      autoArrange: sheet.autoArrange,
      snap: sheet.snap,
      shrinkToFit: sheet.shrinkToFit,
      exportOnChange: sheet.exportOnChange,
      packing: storedPacking(sheet.packing),
      layoutState: sheet.layoutState,
      targets: sheet.targets.map((target) => this.target(target)),
      folders: sheet.folders.map((folder) => this.linkedFolder(folder)),
      classes: sheet.classes.map(storedClass),
      sprites: sheet.sprites.map((sprite, index) =>
        this.sprite(sprite, placementAt(sheet.placements, index)),
      ),
      animations: sheet.animations.map((animation) => this.animation(animation)),
      removed: sheet.removed.map((removal) => this.removal(removal)),
    };
  }

  private target(target: ExportTarget): Stored<ExportTarget> {
    return {
      format: target.format,
      path: target.path && this.path(target.path),
      nameTemplate: target.nameTemplate,
      image: target.image,
      quality: target.quality,
      scales: target.scales,
      resampling: target.resampling,
      template: target.template && this.path(target.template),
    };
  }

  private linkedFolder({ path, prefix, include, exclude, skipNames }: LinkedFolder): Stored<LinkedFolder> {
    return { path: this.path(path), prefix, include, exclude, skipNames };
  }

  private sprite(sprite: Sprite, placement?: Placement): Stored<Sprite, 'placement' | 'fingerprint'> {
    return {
      class: sprite.className,
      subclass: sprite.subclass,
      exportName: sprite.exportName,
      source: this.path(sprite.source),
      frame: sprite.frame || undefined,
      region: sprite.region && storedRegion(sprite.region),
      placement: placement && storedPlacement(placement),
      pinned: sprite.pinned,
      untrimmed: sprite.untrimmed,
      separate: sprite.separate,
      pivot: storedPoint(sprite.pivot),
      borders: sprite.borders && storedInsets(sprite.borders),
      id: sprite.id,
      fingerprint: this.fingerprint(sprite.source),
    };
  }

  private animation({ origin, ...animation }: Animation): Stored<Animation> {
    return {
      class: animation.className,
      name: animation.name,
      exportName: animation.exportName,
      fps: animation.fps,
      loop: animation.loop,
      direction: animation.direction,
      origin: origin && { source: this.path(origin.source), tag: origin.tag, edited: origin.edited },
      id: animation.id,
      frames: animation.frames.map(({ spriteId, duration }) => ({ spriteId, duration })),
    };
  }

  private removal({ source, kind, key }: Removal): Stored<Removal, 'fingerprint'> {
    return { source: this.path(source), kind, key, fingerprint: this.fingerprint(source) };
  }

  private path(path: string): string {
    return storePath(this.folder, path);
  }

  /** Only on the first line that names the source, so that a changed file is a one-line diff. */
  private fingerprint(source: string): string | undefined {
    if (this.fingerprinted.has(source)) return undefined;
    this.fingerprinted.add(source);
    return this.table.sources.get(source)?.fingerprint;
  }
}

function formatField([key, value]: [string, unknown]): string {
  const text =
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`
      : JSON.stringify(value, undefined, 2);
  return `  "${key}": ${text.replaceAll('\n', '\n  ')}`;
}

/** The text of a project file at `projectPath`: one setting or list item a line, in a fixed order. */
export function serializeProject(
  sheet: Sheet,
  table: Pick<SourceTable, 'sources'>,
  projectPath: string,
): string {
  const stored = new ProjectWriter(folderOf(projectPath), table).sheet(sheet);
  return `{\n${Object.entries(stored).map(formatField).join(',\n')}\n}\n`;
}
