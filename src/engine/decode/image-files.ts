import { IMAGE_EXTENSIONS } from '../../core/sources/image-extensions';

/** Goes by the extension alone. What a file really holds is told from its content when it is decoded. */
export function isImageFile(name: string): boolean {
  const dot = name.lastIndexOf('.');
  return dot > 0 && IMAGE_EXTENSIONS.includes(name.slice(dot + 1).toLowerCase());
}
