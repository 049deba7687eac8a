/** The file types that can be sources: lower case, without the dot. */
export const IMAGE_EXTENSIONS: readonly string[] = [
  'png',
  'apng',
  'jpg',
  'jpeg',
  'gif',
  'webp',
  'avif',
  'tif',
  'tiff',
  'svg',
  'bmp',
  'tga',
  'ase',
  'aseprite',
];
