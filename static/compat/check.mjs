// Checks src/ and dist/ against Chromium 79 and Safari 14: `node compat/check.mjs [folder]`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { checkApis } from "./apis.mjs";
import { isExcepted } from "./exceptions.mjs";
import { classListsIn } from "./flex.mjs";
import { checkStyles } from "./styles.mjs";
import { checkSyntax } from "./syntax.mjs";

process.chdir(process.argv[2] ?? ".");

/** Never none: a check of nothing would pass. */
function filesIn(folder, pattern) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = names.filter((name) => pattern.test(name)).sort();
  if (!files.length) {
    console.error(`Nothing in ${folder}/ matches ${pattern}. Has \`npm run build\` been run?`);
    process.exit(1);
  }
  return files.map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
}

const checkBuilt = (pattern, check) =>
  filesIn("dist", pattern).flatMap((file) =>
    check(readFileSync(file, "utf8")).map((finding) => ({ ...finding, place: file })),
  );

const sources = filesIn("src", /\.tsx?$/);
const classLists = sources.flatMap((file) => classListsIn(readFileSync(file, "utf8")));

const faults = [
  ...checkBuilt(/\.css$/, (css) => checkStyles(css, classLists)),
  ...checkBuilt(/\.js$/, checkSyntax),
  ...checkApis(sources),
].filter((finding) => !isExcepted(finding));

const lines = new Set(faults.map(({ place, message }) => `${place}: ${message}`));
for (const line of lines) console.error(line);
if (lines.size) process.exitCode = 1;
else console.log("The pages use nothing that Chromium 79 or Safari 14 is known to lack.");
