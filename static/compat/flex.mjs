// What the targets have for grids but not for flex boxes: `gap`, and aligning to `start` or `end`.
import { generate } from "css-tree";
import { judge } from "./support.mjs";

const GAP = /^(grid-)?(row-|column-)?gap$/;
const ALIGNMENT = /^(align|justify|place)-(items|content|self)$/;
const FLEX_GAP = "css.properties.gap.flex_context";
const FLEX_START = "css.properties.align-items.context_flex.start_in_flex";

export const alignsToEdge = (property, value) =>
  ALIGNMENT.test(property) && /^(start|end)$/.test(value);

/** The classes that a source file gives to one element together, as in `class="stack solving"`. */
export const classListsIn = (source) =>
  Array.from(source.matchAll(/\bclass=\{?["`]([^"`]*)/g), ([, names]) => names.split(/\s+/));

export function checkFlex(rules, classLists) {
  const declarations = rules.flatMap(flatten);
  const displays = declarations.filter(
    ({ property, value }) => property === "display" && value !== "none",
  );
  return declarations.flatMap((declaration) => {
    const { selector, property, value } = declaration;
    const isGap = GAP.test(property) && value !== "0";
    // What `align-self` does depends on the parent, which a style sheet does not tell.
    if (!isGap && (!alignsToEdge(property, value) || property.endsWith("-self"))) return [];

    const layouts = displaysOf(declaration, displays, classLists);
    const isFlex = layouts.some((layout) => layout.endsWith("flex"));
    if (isGap && isFlex) return judge(`flex ${property} on ${selector}`, FLEX_GAP);
    if (isGap && !layouts.some((layout) => layout.endsWith("grid"))) {
      return [{ message: `${property} on ${selector} may be flex gap: add \`display: grid\`` }];
    }
    return isFlex ? judge(`flex ${property}: ${value} on ${selector}`, FLEX_START) : [];
  });
}

/** One record for each declaration under each of a rule's selectors. */
function flatten({ prelude, block }) {
  const declarations = block.children.toArray().filter(({ type }) => type === "Declaration");
  return (prelude.children?.toArray() ?? []).flatMap((selector) =>
    declarations.map(({ property, value }) => ({
      selector: generate(selector),
      classes: subjectClasses(selector),
      property,
      value: generate(value).trim(),
    })),
  );
}

/** The classes of the element that a selector styles: `b` and `c` in `.a > .b.c`. */
function subjectClasses(selector) {
  const parts = selector.children.toArray();
  const subject = parts.slice(parts.findLastIndex(({ type }) => type === "Combinator") + 1);
  return subject.filter(({ type }) => type === "ClassSelector").map(({ name }) => name);
}

/** The `display` values of the same selector, or else of its classes, or else of their company. */
function displaysOf({ selector, classes }, displays, classLists) {
  const share = (some, others) => some.some((name) => others.includes(name));
  const company = classLists.filter((list) => share(list, classes)).flat();
  const nearest = [
    displays.filter((each) => each.selector === selector),
    displays.filter((each) => share(each.classes, classes)),
    displays.filter((each) => company.some((name) => each.selector === `.${name}`)),
  ].find((found) => found.length);
  return nearest?.map(({ value }) => value) ?? [];
}
