// A built style sheet: its at-rules, selectors and declarations.
import { find, findAll, parse } from "css-tree";
import { checkDeclarations } from "./declarations.mjs";
import { isExcepted } from "./exceptions.mjs";
import { checkFlex } from "./flex.mjs";
import { isKnown, judge } from "./support.mjs";

export function checkStyles(css, classLists) {
  const findings = [];
  const sheet = parse(css, {
    parseCustomProperty: true,
    onParseError: (error) => findings.push({ message: `unreadable CSS: ${error.message}` }),
  });
  const all = (type) => findAll(sheet, (node) => node.type === type);
  return [
    ...findings,
    ...all("Atrule").flatMap(checkAtRule),
    ...all("Rule").flatMap(checkRule),
    ...checkFlex(all("Rule"), classLists),
  ];
}

function checkAtRule({ name, prelude, block }) {
  const path = `css.at-rules.${name}`;
  const inPrelude = name === "media" ? findAll(prelude, () => true) : [];
  const descriptors = block?.children.toArray().filter(({ type }) => type === "Declaration") ?? [];
  return [
    ...judge(`@${name}`, path),
    ...descriptors.flatMap(({ property }) => judge(`@${name} ${property}`, `${path}.${property}`)),
    ...inPrelude.flatMap((node) => {
      if (node.type === "FeatureRange") return judge("a range in @media", `${path}.range_syntax`);
      if (node.type !== "Feature") return [];
      return judge(`@media (${node.name})`, `${path}.${node.name.replace(/^(min|max)-/, "")}`);
    }),
  ];
}

function checkRule({ prelude, block }) {
  const bySelector = (prelude.children?.toArray() ?? []).map(checkSelector);
  const findings = bySelector.flat();
  // A browser drops a whole rule for one selector that it does not know.
  if (bySelector.some((each) => each.length === 0)) {
    for (const { message } of findings.filter(isExcepted)) {
      findings.push({ message: `${message}, and takes the other selectors of its rule with it` });
    }
  }
  if (find(block, ({ type }) => type === "Rule")) {
    findings.push(...judge("nesting", "css.selectors.nesting"));
  }
  return [...findings, ...checkDeclarations(block)];
}

function checkSelector(selector) {
  return findAll(selector, ({ type }) => type.startsWith("Pseudo")).flatMap((pseudo) => {
    const { type, name, children } = pseudo;
    const label = `${type === "PseudoClassSelector" ? ":" : "::"}${name}${children ? "()" : ""}`;
    const path = `css.selectors.${name}`;
    if (name.startsWith("-")) return [];
    if (!isKnown(path)) return [{ message: `${label} is not a known selector` }];
    if (name === "not" && !isSimple(children.first)) {
      return judge(":not() of more than one simple selector", `${path}.selector_list`);
    }
    if (children?.first?.selector) return judge(`${label} with "of"`, `${path}.of_syntax`);
    return judge(label, path);
  });
}

const isSimple = ({ children }) => children.size === 1 && children.first.children.size === 1;
