const ESCAPES = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
]);

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** For text and attributes alike. A parser would turn a raw tab or line break in an attribute into a space. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"'\t\n\r]/g, (raw) => ESCAPES.get(raw) ?? `&#${raw.charCodeAt(0)};`);
}

/** ` a="1" b="2"`, without the attributes that are undefined. */
export function xmlAttributes(attributes: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escapeXml(String(value))}"`))
    .join('');
}
