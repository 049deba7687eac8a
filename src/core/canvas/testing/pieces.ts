import { rect } from '../../testing/rect';
import type { Piece } from '../page-scene';

export function piece(index: number, area: ReturnType<typeof rect>, rotated = false): Piece {
  return { ...area, members: [index], rotated, hash: `image ${index}` };
}
