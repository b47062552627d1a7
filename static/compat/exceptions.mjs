// Features that a target lacks and the pages use all the same, by their paths in MDN's data.

const EXCEPTIONS = [
  {
    paths: /^api\.(Navigator\.wakeLock|WakeLock(Sentinel)?\b)/,
    reason: "Detected: a silent video keeps the screen on instead.",
  },
  {
    paths: /^api\.Navigator\.vibrate$/,
    reason: "Detected: a buzz is never the only cue.",
  },
  {
    paths: /^api\.AudioContext$/,
    reason: "Detected: Safari 14 has webkitAudioContext.",
  },
  {
    paths: /^api\.(Element\.requestFullscreen|Document\.(exitFullscreen|fullscreenElement))$/,
    reason: "Detected: Safari 14 has the webkit forms, and the board works in a window too.",
  },
  {
    paths: /^css\.selectors\.focus-visible$/,
    reason: "Cosmetic: the rule is dropped, and the browser draws its own focus ring.",
  },
  {
    paths: /^css\.properties\.text-underline-offset\b/,
    reason: "Cosmetic: the underline sits closer to the text.",
  },
  {
    paths: /^css\.properties\.overscroll-behavior\b/,
    reason: "Cosmetic: the page bounces at its ends.",
  },
  {
    paths: /^css\.properties\.scroll-(margin|padding)\b/,
    reason: "Cosmetic: what is scrolled into view has no margin around it.",
  },
  {
    paths: /^css\.properties\.(cursor|resize)\b/,
    reason: "Cosmetic: only iOS lacks them, where there is no mouse pointer or resize handle.",
  },
];

export const isExcepted = ({ path = "" }) => EXCEPTIONS.some(({ paths }) => paths.test(path));
