// What the oldest browsers that the pages must run on can do, by MDN's compatibility data.
import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const TARGETS = [
  { id: "chrome", version: 79, name: "Chromium 79" },
  { id: "chrome_android", version: 79, name: "Chromium 79 on Android" },
  { id: "safari", version: 14, name: "Safari 14" },
  { id: "safari_ios", version: 14, name: "Safari 14 on iOS" },
];

/** The entry at a path such as "css.properties.gap", if there is one. */
export function entry(path) {
  const child = (node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined);
  return path.split(".").reduce(child, data);
}

export const isKnown = (path) => entry(path)?.__compat !== undefined;

/** The names of the targets that lack a feature in every one of the given vendor spellings. */
export function lacking(path, prefixes = [""]) {
  const support = entry(path)?.__compat?.support;
  if (!support) return [];
  const has = ({ id, version }) =>
    [support[id] ?? []]
      .flat()
      .some((range) => prefixes.includes(range.prefix ?? "") && covers(range, version));
  return TARGETS.filter((target) => !has(target)).map((target) => target.name);
}

/** A partial implementation counts: even `outline` is one. */
function covers({ version_added, version_removed, flags, alternative_name }, version) {
  if (flags || alternative_name) return false;
  return release(version_added) <= version && version < release(version_removed);
}

/** "14.1" and "≤37" are releases. `false` and "preview" are not yet. */
const release = (text) => Number.parseFloat(String(text).replace("≤", "")) || Infinity;

/** A list of one finding if some target lacks the feature, or else an empty one. */
export function judge(label, path, prefixes) {
  const browsers = lacking(path, prefixes);
  return browsers.length ? [{ path, message: `${label} is not in ${browsers.join(", ")}` }] : [];
}
