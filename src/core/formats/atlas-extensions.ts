/** What atlas data files are usually called, without the dots. The content alone tells the format. */
export const ATLAS_EXTENSIONS = ['json', 'xml', 'plist', 'atlas'] as const;
