// The built-in and DOM APIs that our own source uses. Types tell an array's `at` from ours.
// The `typescript` package has no stable API since version 7, so the compiler is ts-morph's.
import { Project, ts } from "ts-morph";
import { isKnown, judge } from "./support.mjs";

export function checkApis(files) {
  const project = new Project({
    compilerOptions: {
      strict: true,
      // The newest library, so that what is too new has a declaration to be found by.
      target: ts.ScriptTarget.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      jsx: ts.JsxEmit.ReactJSX,
      jsxImportSource: "preact",
      types: [],
    },
  });
  const sources = files.map((file) => [file, project.addSourceFileAtPath(file)]);
  const checker = project.getTypeChecker().compilerObject;

  return sources.flatMap(([file, { compilerNode: source }]) =>
    [...valuesIn(source)].flatMap((node) => {
      const path = pathsOf(node, checker).find(isKnown);
      if (!path) return [];
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const label = path.replace(/^(api|javascript\.builtins)\.|_static$/g, "");
      return judge(label, path).map((finding) => ({ ...finding, place: `${file}:${line}` }));
    }),
  );
}

/** Every node but those of types, which leave nothing in the bundle. */
function* valuesIn(node) {
  if (ts.isPartOfTypeNode(node)) return;
  yield node;
  for (const child of node.getChildren()) yield* valuesIn(child);
}

/** Where MDN's data might describe what this node reads, the most specific place first. */
function pathsOf(node, checker) {
  const member = (object, name) => {
    const type = checker.getTypeAtLocation(object).getNonNullableType();
    const alternatives = type.isUnion() ? type.types : [type];
    return alternatives.flatMap((each) => memberPaths(checker.getApparentType(each), name));
  };
  if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return member(node.expression, node.argumentExpression.text);
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return member(node.parent, (node.propertyName ?? node.name).getText());
  }
  if (ts.isIdentifier(node) && node.parent.name !== node && node.parent.propertyName !== node) {
    return builtIn(checker.getSymbolAtLocation(node)).length ? globalPaths(node.text) : [];
  }
  return [];
}

const globalPaths = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

function memberPaths(type, name) {
  const declarations = builtIn(type.getProperty(name));
  if (!declarations.length) return [];
  // MDN files a mixin's members (ParentNode) under the interfaces that include it (Element).
  const owners = [...lineage(type), ...declarations.map(({ parent }) => ownerOf(parent))];
  const paths = owners.filter(Boolean).flatMap((owner) => {
    const object = owner
      .replace(/^Readonly|Constructor$|Object$(?<!^Object)/g, "")
      .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray");
    return [
      `javascript.builtins.${object}.${name}`,
      `javascript.builtins.Intl.${object}.${name}`,
      `api.${owner}.${name}`,
      `api.${owner}.${name}_static`,
      `api.${owner}.${name.replace(/^on/, "")}_event`,
    ];
  });
  const isGlobal = owners.includes("Window") || owners.includes("globalThis");
  return isGlobal || declarations.some(isTopLevel) ? [...paths, ...globalPaths(name)] : paths;
}

/** The names of a type and of all that it extends. */
function lineage(type) {
  const parents = type.isIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.symbol?.name, ...parents.flatMap(lineage)];
}

/** An interface has a name; statics are in the nameless type of `declare var URL: {…}`. */
const ownerOf = (holder) => (holder.name ?? holder.parent?.name)?.text;

const isTopLevel = ({ parent }) => ts.isSourceFile(parent);

/** The declarations that a symbol has in TypeScript's own library. */
const builtIn = (symbol) =>
  (symbol?.declarations ?? []).filter((declaration) =>
    /\/lib\.[\w.]+\.d\.ts$/.test(declaration.getSourceFile().fileName),
  );
