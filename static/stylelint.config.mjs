// Holds the built styles to `browserslist`. Biome is the linter.

// A browser without one of these only looks a little plainer.
const cosmetic = ["css-focus-visible", "css-overscroll-behavior", "css-resize", "css-touch-action"];
// It is reported for `:not([aria-pressed=true])`, which is no list.
const mistaken = ["css-not-sel-list"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: [...cosmetic, ...mistaken] },
    ],
  },
};
