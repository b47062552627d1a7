// Holds the built scripts to `browserslist`. Biome is the linter.
import compat from "eslint-plugin-compat";

// The pages look for each of these before they use it. The first two are in Socket.IO's client.
const detected = [
  "TransformStream",
  "WebTransport",
  "AudioContext",
  "OfflineAudioContext",
  "MediaRecorder",
  "createImageBitmap",
  "navigator.vibrate",
  "navigator.wakeLock",
  "document.exitFullscreen",
  "document.fullscreenElement",
];

export default [
  // Only a browser that is asked to read a HEIC loads this, and one too old for it says so.
  { ignores: ["dist/libheif.js"] },
  {
    ...compat.configs["flat/recommended"],
    languageOptions: { ...compat.configs["flat/recommended"].languageOptions, ecmaVersion: 2019 },
    settings: { lintAllEsApis: true, polyfills: detected },
  },
];
