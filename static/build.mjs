// Bundles src/ into dist/, with the licence of every package that ends up in the bundle.
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const pages = readdirSync("src").filter((folder) => folder !== "shared");

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    ...Object.fromEntries(pages.map((page) => [page, `src/${page}/main.tsx`])),
    icon: "src/shared/icon.svg",
  },
  outdir: "dist",
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  // A TV's browser is years behind.
  target: ["chrome79", "safari14"],
  supported: { destructuring: true },
  loader: { ".woff2": "file", ".svg": "copy" },
  logLevel: "warning",
});

mkdirSync("dist/licences");
const packages = Object.keys(metafile.inputs)
  .map((path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1])
  .filter(Boolean);
for (const name of new Set(packages)) {
  const folder = `node_modules/${name}`;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  copyFileSync(`${folder}/${licence}`, `dist/licences/${name.replace("/", "-")}.txt`);
}
