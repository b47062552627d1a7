// Runs before a page's own script, and notes what a guest could complain of. It knows nothing of
// how the page guards its controls.
(() => {
  const witness = { view: {}, sent: [], taps: [] };
  window.witness = witness;
  const { parse, stringify } = JSON;
  JSON.parse = (...given) => {
    const value = parse(...given);
    if (value?.[0] === "view") Object.assign(witness.view, value[1]);
    return value;
  };
  JSON.stringify = (value, ...rest) => {
    if (value?.[0] === "command") witness.sent.push(value[1]);
    return stringify(value, ...rest);
  };

  const appeared = new WeakMap();
  new MutationObserver(() => {
    for (const control of document.querySelectorAll("[data-action]")) {
      const face = control.dataset.action + control.textContent;
      if (appeared.get(control)?.face !== face) {
        appeared.set(control, { face, at: performance.now() });
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  function note(event) {
    if (event.target.closest("a, input[type=file]")) event.preventDefault();
    const control = event.target.closest("[data-action]");
    if (control) {
      witness.taps.push([control.dataset.action, performance.now() - appeared.get(control).at]);
    }
  }
  addEventListener("click", note, true);
})();
