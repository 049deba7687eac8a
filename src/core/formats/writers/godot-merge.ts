import { fileNameOf, relativePath } from '../../paths';
import type { AtlasFrame } from '../atlas';
import type { TextFile, WriteContext } from '../format';
import { EarlierFile, named } from '../merging';
import { GodotPaths, ResourceEdits } from './godot-edits';
import {
  earlierAnimations,
  FRAMES_PROPERTIES,
  isAsExported,
  updateFrames,
  type FramesToMerge,
} from './godot-merge-frames';
import { TEXTURE_PROPERTIES, updateTexture } from './godot-merge-texture';
import type { GodotVersion } from './godot-resources';

/** Turns each file of one export, as it would be written afresh, into one that keeps what Godot has added. */
export class GodotMerger {
  readonly paths: GodotPaths;
  /** For each page that sprites have moved to, one that they come from. */
  private readonly formerPages = new Map<string, string>();
  private readonly pages = new Set<string>();

  constructor(
    private readonly version: GodotVersion,
    private readonly context: WriteContext,
  ) {
    this.paths = new GodotPaths(context);
  }

  texture(fresh: TextFile, frame: AtlasFrame, image: string): TextFile {
    const page = this.paths.whole(image);
    this.pages.add(page);
    return this.merged(fresh, 'AtlasTexture', (edits) => {
      if (edits.isOfOtherVersion) return this.startAfresh(edits, edits.additions(TEXTURE_PROPERTIES));
      const former = updateTexture(edits, frame, page);
      if (former !== undefined) this.formerPages.set(page, former);
      return edits.finish();
    });
  }

  spriteFrames(fresh: TextFile, wanted: FramesToMerge): TextFile {
    return this.merged(fresh, 'SpriteFrames', (edits) => {
      const stems = new Set(wanted.animations.map(({ stem }) => stem));
      const others = earlierAnimations(edits).filter(({ name }) => !stems.has(name));
      if (isAsExported(edits, wanted)) {
        edits.file.notes(others, (names) => `no longer has the animation ${names}.`);
        return undefined;
      }
      if (edits.isOfOtherVersion) {
        return this.startAfresh(edits, [
          ...edits.additions(FRAMES_PROPERTIES),
          ...others.map(({ name }) => name),
        ]);
      }
      updateFrames(edits, wanted);
      return edits.finish();
    });
  }

  /** An image's import settings are in a file of Godot's beside it, which a page with a new name lacks. */
  reportNewPages(): void {
    const settingsOf = (page: string): EarlierFile | undefined =>
      EarlierFile.find(`${relativePath(this.paths.folder, page)}.import`, this.context);
    for (const [page, former] of this.formerPages) {
      if (settingsOf(page)) continue;
      // A page that is only added takes nothing from the others, and must not stop a strict build for good.
      const isAdded = this.pages.has(former);
      settingsOf(former)?.tell(
        isAdded ? 'info' : 'warning',
        isAdded ? 'engine-file-differs' : 'engine-edits-lost',
        named([fileNameOf(page)]),
        (name) => `does not apply to the new page ${name}. Set its import options in Godot.`,
      );
    }
  }

  private startAfresh({ file }: ResourceEdits, lost: readonly string[]): undefined {
    file.loses(named(lost), (names) => `${names}, as it is now written for Godot ${this.version}.`);
  }

  /** `merge` gives undefined when the fresh text will do. */
  private merged(
    fresh: TextFile,
    type: string,
    merge: (edits: ResourceEdits) => string | undefined,
  ): TextFile {
    const file = EarlierFile.find(fresh.name, this.context);
    const text =
      file && file.text !== fresh.text
        ? file.merging(() => merge(new ResourceEdits(file, type, this.version, this.paths)))
        : undefined;
    return { name: fresh.name, text: text ?? fresh.text, merged: true };
  }
}
