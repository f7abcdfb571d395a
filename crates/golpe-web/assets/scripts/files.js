// A form marked `data-drop` takes files or a folder that are dropped on it, and offers a folder picker.

/** @typedef {{path: string[], read: () => Promise<File>}} Found A file, and its path within what was given. */

/**
 * The files of a folder that may be part of a pack. An upload knows a file by its name alone, so a table
 * in a folder further down must not come in the place of the one at the top.
 * @param {Found[]} found
 */
function ofPack(found) {
  const inPbs = found.filter(({ path }) => path.length === 2 && path[0].toLowerCase() === "pbs");
  if (inPbs.length > 0) return inPbs;
  return found.filter(({ path }) => path.length === 1 || /\.(png|jpe?g|gif|webp|svg)$/i.test(path.at(-1) ?? ""));
}

/**
 * @param {FileSystemEntry} entry
 * @param {string[]} path Its own.
 * @returns {Promise<Found[]>}
 */
async function within(entry, path) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, read: () => new Promise((resolve, reject) => file.file(resolve, reject)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await within(child, [...path, child.name])));
  }
}

/**
 * @param {DataTransferItemList} items
 * @returns {Promise<File[]>}
 */
async function dropped(items) {
  // The items can be read only until the event's handler first waits.
  const given = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = given.map(async ({ entry, file }) =>
    entry?.isDirectory ? Promise.all(ofPack(await within(entry, [])).map(({ read }) => read())) : (file ?? []),
  );
  return (await Promise.all(files)).flat();
}

export function watchFileFields() {
  for (const form of document.querySelectorAll("form")) {
    if (!("drop" in form.dataset)) continue;
    const field = /** @type {HTMLInputElement} */ (form.querySelector("input[type=file][name]"));
    const folder = /** @type {HTMLInputElement} */ (form.querySelector("input[webkitdirectory]"));
    const take = (/** @type {File[]} */ files) => {
      const transfer = new DataTransfer();
      files.forEach((file) => transfer.items.add(file));
      field.files = transfer.files;
    };
    folder.closest("[hidden]")?.removeAttribute("hidden");
    folder.addEventListener("change", async () => {
      const found = [...(folder.files ?? [])].map((file) => ({
        path: file.webkitRelativePath.split("/").slice(1),
        read: async () => file,
      }));
      take(await Promise.all(ofPack(found).map(({ read }) => read())));
    });
    form.addEventListener("dragover", (event) => event.preventDefault());
    form.addEventListener("drop", async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      take(await dropped(event.dataTransfer.items));
    });
  }
}
