/** Tells typing, whose keys make one step of the history, from taps, which make one each. */

/** Keys this close together belong to one step. */
const ONE_STEP_MS = 1500;

const TYPED_IN =
  "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])";

let field: Element | null = null;
let last: { field: Element | null; time: number } = { field, time: 0 };

for (const type of ["beforeinput", "input", "keydown", "paste"]) {
  addEventListener(
    type,
    ({ target }) => (field = target instanceof Element ? target.closest(TYPED_IN) : null),
    { capture: true },
  );
}
for (const type of ["pointerdown", "click", "drop", "popstate"]) {
  addEventListener(type, () => (field = last.field = null), { capture: true });
}

/** Notes a change, and returns whether it goes on with the typing that made the one before. */
export function continuesTyping(): boolean {
  const before = last;
  last = { field, time: performance.now() };
  return field !== null && field === before.field && last.time - before.time < ONE_STEP_MS;
}
