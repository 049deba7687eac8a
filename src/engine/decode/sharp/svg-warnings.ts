import { decodeLossy } from '../../../core/text/decode-text';

const OUTSIDE_REFERENCES = [
  /<(?:\w{1,20}:)?(?:image|use|feImage|include|tref)\s[^<>]{0,2000}?href\s*=\s*["']([^"']{1,200})/g,
  /<\?xml-stylesheet\s[^<>]{0,2000}?href\s*=\s*["']([^"']{1,200})/g,
  /\burl\(\s{0,20}(?:["']|&quot;|&apos;)?([^"')\s&]{1,200})/g,
  /@import\s{1,20}["']([^"']{1,200})/g,
  /<!ENTITY\s[^<>"']{1,200}SYSTEM\s{1,20}["']([^"']{1,200})/g,
];
const NAMED_REFERENCES = 3;

/** An SVG is drawn from memory, where it can reach no file or address. This names what that leaves out. */
export function svgWarnings(bytes: Uint8Array): string[] {
  const text = decodeLossy(bytes);
  const found = OUTSIDE_REFERENCES.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), (match) => match[1]),
  );
  const outside = [...new Set(found.filter((target) => !/^\s*(#|data:)/i.test(target)))];
  const warnings: string[] = [];
  if (outside.length > 0) {
    const names = outside.slice(0, NAMED_REFERENCES).map((target) => `"${target}"`);
    if (outside.length > NAMED_REFERENCES) names.push('others');
    warnings.push(
      `it is drawn without ${names.join(', ')}, because an SVG may not read other files or the network`,
    );
  }
  if (/<foreignObject[\s>]/.test(text) && !/<switch[\s>]/.test(text)) {
    warnings.push('its embedded HTML (foreignObject) is not drawn');
  }
  if (/<(animate|animateTransform|animateMotion)[\s>]|@keyframes\s/.test(text)) {
    warnings.push('it is drawn without its animation');
  }
  return warnings;
}
