// What a browser keeps of each page in its history: how far it was scrolled, and what was typed in it.

/** Browsers limit how often an entry may be rewritten. */
const PAUSE = 250;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pending;

/** A form that plays a turn is emptied by each, and so has nothing to keep. */
const fields = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll("form:not([data-turn]) :is(input:not([type=hidden], [type=file]), select, textarea)"),
  ]);

export function remember() {
  clearTimeout(pending);
  const typed = fields().map(({ name, value, checked }) => ({ name, value, checked }));
  history.replaceState({ scrolled: scrollY, typed }, "");
}

/** Puts back what the present entry remembers, and says whether there was anything. */
export function recall() {
  if (!history.state) return false;
  fields().forEach((field, index) => {
    const typed = history.state.typed[index];
    if (typed?.name === field.name) Object.assign(field, typed);
  });
  scrollTo(0, history.state.scrolled);
  return true;
}

/** @param {() => boolean} isShown Whether the page on show is that of the present entry. */
export function keepRemembering(isShown) {
  history.scrollRestoration = "manual";
  const soon = () => {
    clearTimeout(pending);
    pending = setTimeout(() => isShown() && remember(), PAUSE);
  };
  addEventListener("scroll", soon);
  addEventListener("input", soon);
}
