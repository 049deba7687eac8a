// The palette and the SVG shapes that every drawing is made of. A colour is [base, shade, light].

export const INK = '#33213f';
export const ORANGE = ['#ff8f3f', '#e5622e', '#ffb86b'];
export const CREAM = ['#fff3dc', '#f0d3b0', '#ffffff'];
export const GOLD = ['#ffcb3d', '#f09a2a', '#fff0a0'];
export const RED = ['#f4506a', '#c42f5c', '#ff94a0'];
export const GREEN = ['#7ed458', '#43a857', '#bdf078'];
export const PINE = ['#35b083', '#21806f', '#72dba0'];
export const BLUE = ['#49bdf5', '#3384dc', '#a8ebff'];
export const VIOLET = ['#a078f0', '#7150c8', '#cdb0ff'];
export const WOOD = ['#c98650', '#985a3e', '#e8b070'];
export const STONE = ['#a3abc9', '#747ba3', '#d0d7ea'];

const OUTLINE = `stroke="${INK}" stroke-width="3"`;
let clips = 0;

export const path = (d) => `path d="${d}"`;
export const oval = (x, y, rx, ry = rx) => `ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"`;
export const box = (x, y, w, h, r = 0) => `rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}"`;

export const fill = (shape, color) => `<${shape} fill="${color}"/>`;
export const line = (d, color = INK, width = 3) =>
  `<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
export const outlined = (shape, color) => `<${shape} fill="${color}" ${OUTLINE}/>`;
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join('')}</g>`;
export const mirrored = (axis, part) => part + group(`translate(${2 * axis}) scale(-1 1)`, part);
export const dots = (color, ...spots) => spots.map((spot) => fill(oval(...spot), color)).join('');

/** An outlined shape, lit from the top left, with `details` clipped to it. */
export function solid(shape, [base, shade], depth = 4, ...details) {
  const id = `clip${clips++}`;
  const lit = group(`translate(${-depth * 0.6} ${-depth})`, fill(shape, base));
  return `<clipPath id="${id}"><${shape}/></clipPath>${fill(shape, shade)}
    <g clip-path="url(#${id})">${lit}${details.join('')}</g>${outlined(shape, 'none')}`;
}

/** An outlined stroke, for limbs and stems. */
export const limb = (d, color, width) => line(d, INK, width + 6) + line(d, color, width);

export function eye(x, y, size = 4, shut = false) {
  if (shut) return line(`M${x - size} ${y}q${size} ${size} ${2 * size} 0`, INK, 2.5);
  return (
    fill(oval(x, y, size * 0.8, size * 1.15), INK) + dots('#fff', [x + 0.8, y - size * 0.45, size * 0.35])
  );
}

export function svg(width, height, ...parts) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linejoin="round" stroke-linecap="round">${parts.join('')}</svg>\n`;
}

/** Entries name_1 to name_`count`. `draw` gets the phase of the cycle, in radians, and the index. */
export function frames(name, count, draw) {
  const entry = (_, index) => [`${name}_${index + 1}`, draw((2 * Math.PI * index) / count, index)];
  return Object.fromEntries(Array.from({ length: count }, entry));
}
