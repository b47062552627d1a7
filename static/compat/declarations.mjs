// The properties of one CSS block, with their keywords, functions and units.
import { findAll, property as nameOf } from "css-tree";
import { alignsToEdge } from "./flex.mjs";
import { entry, isKnown, judge } from "./support.mjs";

// MDN lists these families of units under one name each.
const UNIT_FAMILIES = [
  [/^dv(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^sv(h|w|i|b|min|max)$/, "viewport_percentage_units_small"],
  [/^lv(h|w|i|b|min|max)$/, "viewport_percentage_units_large"],
  [/^cq(h|w|i|b|min|max)$/, "container_query_length_units"],
];

/** The path of each type and function by its name. The shallowest wins. */
const TYPES = new Map([["rgba", "css.types.color.rgb"]]);
const queue = ["css.types"];
for (const parent of queue) {
  for (const name of Object.keys(entry(parent)).filter((key) => key !== "__compat")) {
    if (!TYPES.has(name.toLowerCase())) TYPES.set(name.toLowerCase(), `${parent}.${name}`);
    queue.push(`${parent}.${name}`);
  }
}

export function checkDeclarations(block) {
  const declarations = block.children.toArray().filter(({ type }) => type === "Declaration");
  return declarations.flatMap((declaration, index) => [
    ...checkProperty(declaration, declarations),
    ...(hasFallback(declaration, declarations.slice(0, index)) ? [] : checkValue(declaration)),
  ]);
}

/** `-webkit-user-select` beside `user-select` serves the browsers that need the prefix. */
function checkProperty({ property }, siblings) {
  const { basename, custom, vendor } = nameOf(property);
  if (custom || vendor) return [];
  const path = `css.properties.${basename}`;
  if (!isKnown(path)) return [{ message: `${property} is not a known property` }];
  const spellings = siblings.map((sibling) => nameOf(sibling.property));
  const prefixes = spellings
    .filter((each) => each.basename === basename)
    .map((each) => each.vendor);
  return judge(property, path, prefixes);
}

/** An earlier value stands in for one that is not understood, unless `var()` hides the fault. */
function hasFallback({ property, value }, earlier) {
  if (nameOf(property).custom || findAll(value, ({ name }) => name === "var").length) return false;
  return earlier.some((each) => each.property === property);
}

function checkValue({ property, value }) {
  const own = `css.properties.${property}`;
  // A property that is itself missing has been reported already.
  if (judge(property, own, ["", "-webkit-"]).length) return [];
  return findAll(value, () => true).flatMap(({ type, name, unit }) => {
    // Every grid has `start` and `end`; flex.mjs looks for them in flex boxes.
    if (type === "Identifier" && !alignsToEdge(property, name)) {
      const path = [`${own}.${name}`, `css.types.global_keywords.${name}`].find(isKnown);
      return path ? judge(`${property}: ${name}`, path) : [];
    }
    if (type === "Dimension") {
      const family = UNIT_FAMILIES.find(([units]) => units.test(unit))?.[1];
      return judge(`the unit ${unit}`, `css.types.length.${family ?? unit}`);
    }
    return type === "Function" ? checkFunction(name, own) : [];
  });
}

function checkFunction(name, property) {
  const path = [
    `${property}.${name}_function`,
    TYPES.get(name.toLowerCase()),
    `${property}.${name}`,
    `css.properties.grid-template-columns.${name}`,
  ].find((each) => each && isKnown(each));
  return path ? judge(`${name}()`, path) : [{ message: `${name}() is not a known function` }];
}
