import { XMLParser, XMLValidator } from 'fast-xml-parser';

const LISTS = ['SubTexture', 'tile', 'property', 'frame'];

/** Parsed by a library that shares no code with Spritey's reader or writer. Attributes are plain fields. */
export function xmlOf(text: string) {
  const validity = XMLValidator.validate(text);
  if (validity !== true) throw new Error(validity.err.msg);
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: '',
    htmlEntities: true,
    trimValues: false,
    parseTagValue: false,
  };
  return new XMLParser({ ...options, isArray: (name) => LISTS.includes(name) }).parse(text);
}
