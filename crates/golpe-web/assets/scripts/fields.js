// Carries what is in a page's forms across a control marked `data-keeps`, which loads the page anew.
//
// `all` keeps every field, as for another language. `typed` keeps what was written or changed, and leaves
// the rest to the new page, as for another pack.

const STORED = "fields";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const fields = () =>
  /** @type {Field[]} */ ([
    ...document.querySelectorAll("main form:not([data-turn]) [name]:not(button, [type=hidden], [type=file])"),
  ]);

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement}
 */
const isBox = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field} field */
const keyOf = (field) =>
  JSON.stringify([field.form?.getAttribute("action"), field.name, isBox(field) ? field.value : ""]);

/** @param {Field} field */
function wasTyped(field) {
  if (field instanceof HTMLTextAreaElement) return field.value !== "";
  if (field instanceof HTMLSelectElement) {
    return (
      field.selectedIndex !==
      Math.max(
        0,
        [...field.options].findIndex((option) => option.defaultSelected),
      )
    );
  }
  const isRewritten = field.value !== field.defaultValue;
  return isBox(field) ? field.checked !== field.defaultChecked : isRewritten;
}

/** @param {MouseEvent} click */
function keep({ target, ctrlKey, metaKey }) {
  const control = target instanceof Element ? target.closest("[data-keeps]") : null;
  if (!control || ctrlKey || metaKey) return;
  const kept = fields().filter((field) => control.getAttribute("data-keeps") === "all" || wasTyped(field));
  const entries = kept.map((field) => [keyOf(field), isBox(field) ? field.checked : field.value]);
  sessionStorage.setItem(STORED, JSON.stringify(entries));
}

export function restoreFields() {
  const kept = new Map(JSON.parse(sessionStorage.getItem(STORED) ?? "[]"));
  sessionStorage.removeItem(STORED);
  for (const field of fields().filter((field) => kept.has(keyOf(field)))) {
    const value = kept.get(keyOf(field));
    const isOffered = !("options" in field) || [...field.options].some((option) => option.value === value);
    if (isBox(field)) field.checked = value;
    else if (isOffered) field.value = value;
  }
}

export function watchFields() {
  document.addEventListener("click", keep);
}
