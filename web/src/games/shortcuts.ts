/** The control that a pointer pressed last. It has the focus, though no key was meant for it. */
let clicked: Element | null = null;

const PRESSED = "a, button, summary";

addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && !target.closest("dialog")) clicked = target.closest(PRESSED);
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = null;
});

/**
 * Returns a key handler for a whole page. It leaves alone keys that belong to a field, a dialog or
 * the browser, and Space and Enter on a control that Tab reached, unless it is marked `data-plays`.
 */
export function shortcuts(actionFor: (key: string) => (() => void) | undefined) {
  return (event: KeyboardEvent) => {
    const { target, key } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    if (target instanceof Element) {
      if (target.closest("input:not([type=radio]), select, textarea")) return;
      if (key.startsWith("Arrow") && target.closest("input, [data-scrolls]")) return;
      const control = key === " " || key === "Enter" ? target.closest(PRESSED) : null;
      if (control && control !== clicked && !control.closest("[data-plays]")) return;
    }
    const action = actionFor(key);
    if (!action) return;
    event.preventDefault();
    // A button is pressed as Space comes up.
    if (key === " ") addEventListener("keyup", (up) => up.preventDefault(), { once: true });
    action();
  };
}
