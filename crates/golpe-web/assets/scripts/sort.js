// A button marked `data-sort` sorts its table by its column. Reports that stand alone hold this file whole.

document.addEventListener("click", ({ target }) => {
  const heading = target instanceof Element && target.matches("[data-sort]") ? target.closest("th") : null;
  const body = heading?.closest("table")?.tBodies[0];
  if (!heading || !body) return;
  const sign = heading.ariaSort === "descending" ? 1 : -1;
  heading.parentElement?.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  /**
   * @param {HTMLTableRowElement} a
   * @param {HTMLTableRowElement} b
   */
  const compare = (a, b) => {
    const [x, y] = [a, b].map((row) => row.cells[heading.cellIndex]);
    return (
      Number(x.dataset.value) - Number(y.dataset.value) || (x.textContent ?? "").localeCompare(y.textContent ?? "")
    );
  };
  body.append(...[...body.rows].sort((a, b) => sign * compare(a, b)));
});
