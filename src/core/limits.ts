/** Past any of these, Spritey refuses quickly and says which one it was. */
export const LIMITS = {
  /** A side of a page or of a source image, in pixels. */
  side: 16_384,
  /** In a project. */
  sheets: 1000,
  sprites: 50_000,
  /** Pixels of trimmed art in one sheet. */
  artPixels: 1_000_000_000,
  /** A project, atlas data or template file. */
  textFileBytes: 64 * 1024 * 1024,
  folderDepth: 64,
} as const;
