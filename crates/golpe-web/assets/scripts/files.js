// A form marked `data-drop` takes files or a folder that are dropped on it, and offers a folder picker.

/** @typedef {{path: string[], read: () => Promise<File>}} Found A file, and its path within what was given. */

/**
 * The files of a folder that may be part of a pack. An upload knows a file by its name alone, so from
 * further down it takes only a picture whose name no other file has. Of an Essentials game it takes the
 * `PBS` folder and the creatures' front pictures.
 * @param {Found[]} found
 */
function ofPack(found) {
  const inPbs = found.filter(({ path }) => path.at(-2)?.toLowerCase() === "pbs");
  const depth = Math.min(...inPbs.map(({ path }) => path.length));
  const isPicture = (/** @type {string} */ name) => /\.(png|jpe?g|gif|webp|svg)$/i.test(name);
  if (inPbs.length > 0) {
    const isSprite = (/** @type {Found} */ { path }) =>
      path.slice(-3, -1).join("/").toLowerCase() === "pokemon/front" && isPicture(path.at(-1) ?? "");
    return [...inPbs.filter(({ path }) => path.length === depth), ...found.filter(isSprite)];
  }
  const counts = new Map();
  found.forEach(({ path }) => counts.set(path.at(-1), (counts.get(path.at(-1)) ?? 0) + 1));
  return found.filter(
    ({ path }) => path.length === 1 || (isPicture(path.at(-1) ?? "") && counts.get(path.at(-1)) === 1),
  );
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
    const name = /** @type {HTMLInputElement | null} */ (form.querySelector("input[name=name]"));
    const take = (/** @type {File[]} */ files, folderName = "") => {
      if (name && folderName.toLowerCase() !== "pbs") name.value ||= folderName;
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
      const files = await Promise.all(ofPack(found).map(({ read }) => read()));
      take(files, folder.files?.[0]?.webkitRelativePath.split("/")[0]);
    });
    form.addEventListener("dragover", (event) => event.preventDefault());
    form.addEventListener("drop", async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const first = event.dataTransfer.items[0]?.webkitGetAsEntry();
      take(await dropped(event.dataTransfer.items), first?.isDirectory ? first.name : "");
    });
  }
}
