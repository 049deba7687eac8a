import type { Piece } from '../page-scene';

export function rect(x: number, y: number, width: number, height = width) {
  return { x, y, width, height };
}

export function piece(index: number, area: ReturnType<typeof rect>, rotated = false): Piece {
  return { ...area, members: [index], rotated, hash: `image ${index}` };
}
