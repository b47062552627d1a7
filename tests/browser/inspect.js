/** Whatever overflows the screen, is cut off, overlaps other text, or is too small to tap. */
() => {
  const faults = [];
  const root = [...document.querySelectorAll(".dialog")].pop() ?? document.body;
  const scrolls = root !== document.body || !document.documentElement.matches(".board");
  const name = (element) =>
    `${element.closest("[class]").className} "${element.textContent.slice(0, 24)}"`;
  const apart = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) <= slack ||
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) <= slack;
  const within = (a, b, slack) =>
    a.left >= b.left - slack &&
    a.right <= b.right + slack &&
    a.top >= b.top - slack &&
    a.bottom <= b.bottom + slack;
  const everywhere = {
    left: 0,
    right: innerWidth,
    top: scrolls ? -1e9 : 0,
    bottom: scrolls ? 1e9 : innerHeight,
  };

  // At the end of the page the dock rests in its own place, and may cover nothing.
  // Banners that float over whatever scrolls by are put back in their places too.
  const banners = ".sheet .turn, .sheet .on-air, .desk .on-air";
  for (const each of document.querySelectorAll(banners)) each.style.position = "static";
  scrollTo(0, 1e6);
  for (const each of document.querySelectorAll(".backdrop, .dialog")) each.scrollTop = 1e6;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    const hidden = ".unseen, .confetti, script, textarea, details:not([open]) > :not(summary)";
    if (!texts.currentNode.data.trim() || element.closest(hidden)) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's box is much taller than its ink.
      lines.push({ element, left, right, top: top + height / 4, bottom: bottom - height / 4 });
    }
  }
  const frames =
    ".fit, .button, .key, .card, .box, .tile, .place, .story, .chair, .turn, .choosing, .bowl-line, .notice, .dialog, .lesson li, .room main";
  lines.forEach((line, index) => {
    const frame = line.element.closest(".turn-flag, .whose, .predicting")
      ? null
      : line.element.closest(frames);
    if (!within(line, everywhere, 1)) faults.push(`off the screen: ${name(line.element)}`);
    if (frame && !within(line, frame.getBoundingClientRect(), 1.5))
      faults.push(`out of its frame: ${name(line.element)}`);
    for (const other of lines.slice(index + 1)) {
      const floating = [line, other].some(({ element }) =>
        element.closest(".pairing, .urgent, .choosing, .hurry"),
      );
      if (!floating && !apart(line, other, 1.5))
        faults.push(`${name(line.element)} overlaps ${name(other.element)}`);
    }
  });

  for (const box of root.querySelectorAll(".boxes .box")) {
    if (!within(box.getBoundingClientRect(), box.closest(".boxes").getBoundingClientRect(), 1)) {
      faults.push("a box is out of its frame");
    }
  }
  for (const control of root.querySelectorAll("a, button, input, textarea, summary")) {
    const { width, height } = (control.closest(".tick") ?? control).getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`too small to tap: ${name(control)}`);
  }
  return [...new Set(faults)];
};
