// Bundles src/ into dist/, with the files that the server reads and the licence of every package.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { cuss as english } from "cuss";
import { cuss as spanish } from "cuss/es";
import { build } from "esbuild";
import subsetFont from "subset-font";

const pages = readdirSync("src").filter((folder) => folder !== "shared");

// What nearly every line is made of. base.css gives the same as a `unicode-range`.
const COMMON = `${String.fromCharCode(...Array(127).keys())}¡«·»¿ÁÉÍÑÓÚÜáéíñóúü–’“”…`;
// A font that is asked for with "?common" holds only those, and weighs a third less.
const commonLetters = {
  name: "common letters",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.woff2$/ }, async ({ path, suffix }) => {
      if (suffix !== "?common") return null;
      const contents = await subsetFont(readFileSync(path), COMMON, { targetFormat: "woff2" });
      return { contents, loader: "file" };
    }),
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    ...Object.fromEntries(pages.map((page) => [page, `src/${page}/main.tsx`])),
    heic: "src/shared/media/heic.ts",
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
  plugins: [commonLetters],
  logLevel: "warning",
});

// Fetched by heic.js. They are LGPL, so they stay files of their own that a user can replace.
const heif = ["js", "wasm"].map((end) => `node_modules/libheif-js/libheif-wasm/libheif.${end}`);
for (const path of heif) copyFileSync(path, `dist/${basename(path)}`);

// Fetched by a page when it first draws a face, and read by party/paper/album.
copyFileSync("src/shared/faces/drawings.json", "dist/drawings.json");

// Read by party/paper/album.
const forPrint = [
  "node_modules/@fontsource/noto-emoji/files/noto-emoji-emoji-600-normal.woff",
  ...[600, 800].map(
    (weight) => `node_modules/@fontsource/manrope/files/manrope-greek-${weight}-normal.woff`,
  ),
  ...["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"].flatMap((subset) =>
    [600, 800].map(
      (weight) => `node_modules/@fontsource/nunito/files/nunito-${subset}-${weight}-normal.woff`,
    ),
  ),
];
mkdirSync("dist/print");
for (const path of forPrint) copyFileSync(path, `dist/print/${basename(path)}`);

// Read by party/flags.py.
mkdirSync("dist/flags");
for (const [language, ratings] of Object.entries({ en: english, es: spanish })) {
  copyFileSync(
    `node_modules/naughty-words/${language}.json`,
    `dist/flags/naughty-${language}.json`,
  );
  // A rating of 2 means that a word is likely to be meant as an offence.
  const likely = Object.keys(ratings).filter((word) => ratings[word] === 2);
  writeFileSync(`dist/flags/cuss-${language}.json`, JSON.stringify(likely));
}

mkdirSync("dist/licences");
const packages = [...Object.keys(metafile.inputs), ...forPrint, ...heif]
  .map((path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1])
  .filter(Boolean);
for (const name of new Set([...packages, "cuss", "naughty-words"])) {
  const folder = `node_modules/${name}`;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  copyFileSync(`${folder}/${licence}`, `dist/licences/${name.replace("/", "-")}.txt`);
}
copyFileSync("node_modules/libheif-js/libheif-wasm/LICENSE", "dist/licences/libheif.txt");
