export function rect(x: number, y: number, width: number, height = width) {
  return { x, y, width, height };
}
