import type { Piece } from '../../resolve/pieces';
import type { rect } from '../../testing/rect';

export function piece(index: number, area: ReturnType<typeof rect>, rotated = false): Piece {
  return { ...area, page: 0, members: [index], rotated, hash: `image ${index}` };
}
