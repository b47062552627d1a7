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

// Fetched by a page when it first draws a face.
copyFileSync("src/shared/faces/drawings.json", "dist/drawings.json");

// Read by party/paper. Typst cannot read the pages' own WOFF files.
const forPrint = [
  "nunito/600SemiBold/Nunito_600SemiBold.ttf",
  "nunito/800ExtraBold/Nunito_800ExtraBold.ttf",
  "noto-emoji/400Regular/NotoEmoji_400Regular.ttf",
].map((file) => `node_modules/@expo-google-fonts/${file}`);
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
  // A font's package has one licence for its code, and another for the font.
  const licences = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const licence = licences.find((file) => /font/i.test(file)) ?? licences[0];
  copyFileSync(`${folder}/${licence}`, `dist/licences/${name.replace("/", "-")}.txt`);
}
copyFileSync("node_modules/libheif-js/libheif-wasm/LICENSE", "dist/licences/libheif.txt");
