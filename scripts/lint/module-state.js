// An ESLint rule against state that lasts as long as a module, and is thus shared by every project in a process.
// A WeakMap or WeakSet is allowed: what it holds lasts only as long as its key. The rule needs type information.
import ts from 'typescript';

const MUTATORS = new Set(
  'add clear copyWithin delete fill pop push reverse set shift sort splice unshift'.split(' '),
);
const FIRST_ARGUMENT_WRITERS = /^(Object|Reflect)\.(assign|set|defineProperty|deleteProperty)$/;
const COLLECTION = /^(Map|Set|\w*Array)$/;
/** These methods of a string leave a global pattern as they found it. */
const STATELESS_SEARCHES = new Set(['match', 'matchAll', 'replace', 'replaceAll', 'search', 'split']);

function descendants(node, found = []) {
  node.forEachChild((child) => void descendants(child, found).push(child));
  return found;
}

const isAccess = (node) => ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
const isWrapper = (node) =>
  ts.isParenthesizedExpression(node) ||
  ts.isAsExpression(node) ||
  ts.isSatisfiesExpression(node) ||
  ts.isNonNullExpression(node);
const isStatic = (node) => (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static) !== 0;
const isMethodCall = (node) => ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression);

/** The function or instance field that runs `node`, or undefined if loading the module does. */
function ownerOf(node) {
  return ts.findAncestor(
    node.parent,
    (it) => ts.isFunctionLike(it) || (ts.isPropertyDeclaration(it) && !isStatic(it)),
  );
}

/** `a` of `a.b[0]` and of `a.get(key)`. */
function rootOf(node) {
  const isLookup = isMethodCall(node) && ['get', 'at'].includes(node.expression.name.text);
  return isAccess(node) || isWrapper(node) || isLookup ? rootOf(node.expression) : node;
}

function isAssignment(node) {
  const kind = ts.isBinaryExpression(node) ? node.operatorToken.kind : undefined;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

function isStep(node) {
  return (
    (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
    [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(node.operator)
  );
}

/** The flags of a regular expression, or "" for any other node. */
function flagsOf(node) {
  if (ts.isRegularExpressionLiteral(node)) return node.text.slice(node.text.lastIndexOf('/') + 1);
  const isPattern = ts.isNewExpression(node) && node.expression.getText() === 'RegExp';
  return (isPattern && node.arguments?.[1]?.text) || '';
}

class StateFinder {
  constructor(program) {
    this.program = program;
    this.checker = program.getTypeChecker();
  }

  /** Yields a node and the id of its message for each piece of state in a file. */
  *find(file) {
    const nodes = descendants(file);
    for (const node of nodes) {
      const written = this.writtenBy(node);
      if (written && this.isOfModule(written)) yield [node, 'write'];
      if (ownerOf(node)) continue;
      if (ts.isVariableStatement(node) && !(node.declarationList.flags & ts.NodeFlags.Const))
        yield [node, 'variable'];
      else if (ts.isVariableDeclaration(node) && this.isScratch(node)) yield [node.name, 'scratch'];
      else if (this.isStatefulPattern(node, nodes)) yield [node, 'pattern'];
      else if (this.makesState(node)) yield [node.expression, 'hidden'];
    }
  }

  declarationOf(node) {
    const symbol = this.checker.getSymbolAtLocation(node);
    const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isImport ? this.checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  typeNameOf(node) {
    return this.checker.getTypeAtLocation(node).getNonNullableType().getSymbol()?.name ?? '';
  }

  isBuiltIn(declaration) {
    return this.program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  /** The name or `this` through which `node` changes something. */
  writtenBy(node) {
    if (isAssignment(node)) return rootOf(node.left);
    if (isStep(node)) return rootOf(node.operand);
    if (ts.isDeleteExpression(node)) return rootOf(node.expression);
    if (!isMethodCall(node)) return undefined;
    const { expression: receiver, name } = node.expression;
    if (FIRST_ARGUMENT_WRITERS.test(node.expression.getText())) return rootOf(node.arguments[0]);
    const mutates = MUTATORS.has(name.text) && !this.typeNameOf(receiver).startsWith('Weak');
    return mutates ? rootOf(receiver) : undefined;
  }

  /** A top-level constant, class or function of any module. A `let` is reported where it is declared. */
  isOfModule(root) {
    if (root.kind === ts.SyntaxKind.ThisKeyword) return isStatic(ownerOf(root) ?? root);
    const declaration = ts.isIdentifier(root) ? this.declarationOf(root) : undefined;
    if (!declaration || ownerOf(declaration) || this.typeNameOf(root).startsWith('Weak')) return false;
    return !(ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Let);
  }

  /** A writable collection that starts blank is there to be filled, if only by a function that it is passed to. */
  isScratch({ name, initializer }) {
    if (!initializer || !COLLECTION.test(this.typeNameOf(name))) return false;
    if (this.typeNameOf(name).startsWith('Readonly')) return false;
    if (ts.isArrayLiteralExpression(initializer)) return initializer.elements.length === 0;
    if (!ts.isNewExpression(initializer)) return false;
    const [content] = initializer.arguments ?? [];
    if (!content) return true;
    const isLength = this.checker.getTypeAtLocation(content).flags & ts.TypeFlags.NumberLike;
    return isLength !== 0 && content.getText() !== '0';
  }

  /** A sticky or global pattern remembers its `lastIndex`. */
  isStatefulPattern(node, nodes) {
    const flags = flagsOf(node);
    if (!/[gy]/.test(flags)) return false;
    const isSearchedWith = ({ parent }) =>
      isMethodCall(parent) && STATELESS_SEARCHES.has(parent.expression.name.text);
    if (isSearchedWith(node)) return false;
    const { parent } = node;
    if (flags.includes('y') || !ts.isVariableDeclaration(parent)) return true;
    if (ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Export) return true;
    const uses = nodes.filter(
      (it) => it !== parent.name && ts.isIdentifier(it) && this.declarationOf(it) === parent,
    );
    return !uses.every(isSearchedWith);
  }

  /** Whether a call or `new` yields a function or an object with a memory, such as a memoized function. */
  makesState(node, seen = new Set()) {
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return false;
    if (!this.hasBehaviour(this.checker.getTypeAtLocation(node))) return false;
    const maker = this.makerOf(node);
    if (!maker || seen.has(maker)) return false;
    seen.add(maker);
    return descendants(maker).some((it) => {
      const owner = ownerOf(it);
      const isWhileMaking =
        owner === maker ||
        (owner?.parent === maker && (ts.isConstructorDeclaration(owner) || ts.isPropertyDeclaration(owner)));
      if (isWhileMaking) return this.makesState(it, seen);
      const written = this.writtenBy(it);
      if (written?.kind === ts.SyntaxKind.ThisKeyword) return true;
      const declaration = written && this.declarationOf(written);
      return declaration !== undefined && ownerOf(declaration) === maker;
    });
  }

  /** The class, or the function with its body: a call of an overloaded function resolves to a bare signature. */
  makerOf(node) {
    if (ts.isNewExpression(node)) return this.declarationOf(node.expression);
    const { declarations } = this.checker.getTypeAtLocation(node.expression).getSymbol() ?? {};
    return declarations?.find(({ body }) => body);
  }

  /** Plain data cannot reach the variables that it was built with. */
  hasBehaviour(type) {
    const isOwnMethod = (property) =>
      property.valueDeclaration &&
      !this.isBuiltIn(property.valueDeclaration) &&
      this.checker.getTypeOfSymbol(property).getCallSignatures().length > 0;
    return type.getCallSignatures().length > 0 || type.getProperties().some(isOwnMethod);
  }
}

export const moduleState = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      variable: 'A top-level variable is shared by every project. Use a const, or pass the value in.',
      write: 'This changes a top-level value, which every project shares. Pass it in, or use a WeakMap.',
      scratch: 'A blank top-level collection is shared by every project. Make it per call, or readonly.',
      pattern: 'A top-level /g or /y pattern remembers its lastIndex. Make it in the function that uses it.',
      hidden: 'This makes a top-level value with a memory. Cache in a WeakMap on the immutable input.',
    },
  },
  create({ sourceCode, report }) {
    const { program, esTreeNodeToTSNodeMap } = sourceCode.parserServices;
    return {
      Program(root) {
        for (const [node, messageId] of new StateFinder(program).find(esTreeNodeToTSNodeMap.get(root))) {
          const [start, end] = [node.getStart(), node.getEnd()].map((at) => sourceCode.getLocFromIndex(at));
          report({ loc: { start, end }, messageId });
        }
      },
    };
  },
};
