// The syntax of a built script, libraries included. One token too new and none of it runs.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { judge } from "./support.mjs";

// The last edition that Chromium 79 parses whole: `?.` and `??` came in 80.
const EDITION = 2019;
const LOOKBEHIND = "javascript.regular_expressions.lookbehind_assertion";

export function checkSyntax(code) {
  let program;
  try {
    program = parse(code, { ecmaVersion: EDITION });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const excerpt = code.slice(Math.max(0, error.pos - 20), error.pos + 20).trim();
    return [{ message: `syntax newer than ES${EDITION} in \`${excerpt}\`: ${error.message}` }];
  }
  const findings = [];
  full(program, (node) => {
    const regex = node.regex ?? constructedRegex(node);
    if (regex) findings.push(...checkRegex(regex));
  });
  return findings;
}

/** esbuild turns a literal that is too new into `new RegExp("…")`, which only fails later. */
function constructedRegex({ callee, arguments: parts }) {
  if (callee?.name !== "RegExp") return null;
  const [pattern = "", flags = ""] = parts.map(fixedText);
  return { pattern, flags };
}

/** The parts of a string expression that are known before it runs. */
function fixedText(node) {
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join("");
  if (node.type === "BinaryExpression") return fixedText(node.left) + fixedText(node.right);
  return typeof node.value === "string" ? node.value : "";
}

function checkRegex({ pattern, flags }) {
  const shown = `/${pattern}/${flags}`;
  const groups = pattern.replace(/\\./g, "_").replace(/\[[^\]]*\]/g, "_");
  const features = [
    [/\(\?<[=!]/.test(groups), "lookbehind", LOOKBEHIND],
    [/\(\?[ims-]+:/.test(groups), "a modifier", "javascript.regular_expressions.modifier"],
    [flags.includes("d"), "the d flag", "javascript.builtins.RegExp.hasIndices"],
    [flags.includes("v"), "the v flag", "javascript.builtins.RegExp.unicodeSets"],
  ];
  return features.flatMap(([used, name, path]) => (used ? judge(`${name} in ${shown}`, path) : []));
}
