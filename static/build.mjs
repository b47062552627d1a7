// Bundles src/ into dist/, with what the album's PDF needs and the licence of every package used.
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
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

// Read by party/paper/album.
const forPrint = [
  "src/shared/faces/drawings.json",
  "node_modules/@fontsource/noto-emoji/files/noto-emoji-emoji-600-normal.woff",
  ...["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"].flatMap((subset) =>
    [600, 800].map(
      (weight) => `node_modules/@fontsource/nunito/files/nunito-${subset}-${weight}-normal.woff`,
    ),
  ),
];
mkdirSync("dist/print");
for (const path of forPrint) copyFileSync(path, `dist/print/${basename(path)}`);

mkdirSync("dist/licences");
const packages = [...Object.keys(metafile.inputs), ...forPrint]
  .map((path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1])
  .filter(Boolean);
for (const name of new Set(packages)) {
  const folder = `node_modules/${name}`;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  copyFileSync(`${folder}/${licence}`, `dist/licences/${name.replace("/", "-")}.txt`);
}
