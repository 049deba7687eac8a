// An ESLint rule against import cycles between folders or files, at every depth. Types and `import()` count.
//
// An import links the two entries at which its paths part:
//   core/model/sheet.ts imports core/packing/search/race.ts    links core/model/ to core/packing/
//   engine/engine.ts imports engine/images/trim.ts             links engine/engine.ts to engine/images/
// So a folder may use one file beside it and be used by another, but not by the same one.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** By path. An editor keeps ESLint running, so a file is read again once it has changed. */
const scanned = new Map();

/** The names on the way from `root` to `path`, those of folders with a "/" at the end. */
function stepsTo(root, path) {
  return relative(root, path)
    .replaceAll(sep, '/')
    .split(/(?<=\/)/);
}

function importedFile(importer, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), specifier);
  return [`${path.replace(/\.[jt]s$/, '')}.ts`, join(path, 'index.ts')].find(existsSync);
}

/** A link for each import, with the offset of its specifier in `text`. */
function linksIn(root, path, text) {
  const here = stepsTo(root, path);
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const imported = importedFile(path, fileName);
    const there = imported ? stepsTo(root, imported) : here;
    const length = here.findIndex((step, index) => step !== there[index]) + 1;
    if (length === 0) return [];
    return { from: here.slice(0, length).join(''), to: there.slice(0, length).join(''), offset: pos };
  });
}

function savedLinksIn(root, path) {
  const { mtimeMs, size } = statSync(path);
  const stamp = `${mtimeMs} ${size}`;
  if (scanned.get(path)?.stamp !== stamp) {
    scanned.set(path, { stamp, links: linksIn(root, path, readFileSync(path, 'utf8')) });
  }
  return scanned.get(path).links;
}

/** Tests may import anything, so they are left out. */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = folder + sep + entry.name;
    if (entry.isDirectory()) return entry.name === 'testing' ? [] : sourcesIn(path);
    return /(?<!\.test)\.ts$/.test(entry.name) ? path : [];
  });
}

/** `graph.get(from).get(to)` is the number of imports. */
function graphOf(links) {
  const graph = new Map();
  for (const { from, to } of links) {
    const counts = graph.get(from) ?? new Map();
    graph.set(from, counts.set(to, (counts.get(to) ?? 0) + 1));
  }
  return graph;
}

/**
 * The shortest cycle in which no link has fewer imports than this one. Each cycle is thus reported where it is
 * easiest to break, and not on the hundred imports that go the intended way.
 */
function cycleThinnestAt(graph, { from, to }) {
  const imports = graph.get(from).get(to);
  const paths = new Map([[to, [from, to]]]);
  for (const [entry, path] of paths) {
    for (const [next, count] of graph.get(entry) ?? []) {
      if (count >= imports && !paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return paths.get(from);
}

export const folderCycles = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { cycle: 'This import closes a cycle: {{cycle}}.' },
  },
  create({ cwd, filename, sourceCode, report }) {
    const root = join(cwd, 'src');
    return {
      Program() {
        const own = linksIn(root, filename, sourceCode.text);
        if (own.length === 0) return;
        const others = sourcesIn(root).filter((path) => path !== filename);
        const graph = graphOf([...own, ...others.flatMap((path) => savedLinksIn(root, path))]);
        for (const link of own) {
          const cycle = cycleThinnestAt(graph, link);
          if (!cycle) continue;
          const loc = sourceCode.getLocFromIndex(link.offset);
          report({ loc, messageId: 'cycle', data: { cycle: cycle.join(' → ') } });
        }
      },
    };
  },
};
