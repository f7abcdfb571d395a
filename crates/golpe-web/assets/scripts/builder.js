// The team builder's conveniences: a long list can be narrowed and says what is chosen, and a paste can be copied.

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Element} list */
function refresh(list) {
  const [field, summary] = [list.querySelector("[data-narrows]"), list.querySelector("output")];
  if (!(field instanceof HTMLInputElement) || !summary) return;
  const words = plain(field.value).split(/\s+/);
  for (const choice of list.querySelectorAll(".choices label")) {
    const text = plain(choice.textContent ?? "");
    choice.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
  const chosen = [...list.querySelectorAll(".choices label:has(:checked) b")];
  summary.textContent = chosen.map((name) => name.textContent).join(" · ");
}

export function watchBuilder() {
  for (const field of document.querySelectorAll("[data-narrows]")) {
    const list = /** @type {Element} */ (field.closest(".described"));
    field.closest("label")?.removeAttribute("hidden");
    // Enter here would send the whole form.
    field.addEventListener("keydown", (event) => "key" in event && event.key === "Enter" && event.preventDefault());
    list.addEventListener("input", () => refresh(list));
    refresh(list);
  }
  // Only a secure page has a clipboard.
  if (!navigator.clipboard) return;
  for (const button of document.querySelectorAll("[data-copies]")) {
    button.removeAttribute("hidden");
    button.addEventListener("click", async () => {
      const source = document.getElementById(button.getAttribute("data-copies") ?? "");
      await navigator.clipboard.writeText(source?.textContent ?? "");
      button.textContent = button.getAttribute("data-done");
    });
  }
}
