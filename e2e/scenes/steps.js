// What the scenes share. A scene is a generator that leaves the page in a state and then yields that state's name.

/** A name as long as any may be, with nowhere to break it. */
export const long = (start) => start.padEnd(100, "Wolfeschlegelsteinhausenbergerdorff");

/** A name that would put a `mark` element on the page, if it were not escaped. */
export const marked = (name) => `<mark>${name}&amp'`;

export const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/** Posts a form, and gives the address that it leads to. */
export async function post(page, address, form = {}) {
  const response = await page.request.post(address, { form });
  if (!response.ok())
    throw new Error(
      `${address} refused ${JSON.stringify(form)}: ${(await response.text()).match(/(?<=role="alert">)[^<]*/)}`,
    );
  return new URL(response.url(), "http://localhost").pathname;
}

/** Sends one of the page's own forms, for a state that only a post can show. */
export async function submit(page, button) {
  await page.locator("main").evaluate((main) => main.setAttribute("data-sent", ""));
  await page.locator(button).click();
  await page.locator("main:not([data-sent])").waitFor();
  await page.waitForLoadState();
}

/** Uploads tables, given by their files' names, and gives the pack's id. */
export async function upload(page, name, tables) {
  const multipart = new FormData();
  multipart.set("name", name);
  for (const [table, text] of Object.entries(tables)) multipart.append("files", new File([text], table));
  return (await page.request.post("/packs", { multipart })).url().split("/").pop();
}

/** Makes choices in a fight or a battle, as far as it lasts. A pattern stands for its first match on the page. */
export async function play(page, game, ...choices) {
  for (const choice of choices) {
    const text = await (await page.request.get(game)).text();
    if (text.includes("verdict")) break;
    const seen = text.match(/name="seen" value="(\d+)"/)[1];
    await post(page, game, { seen, choice: choice instanceof RegExp ? text.match(choice)[0] : choice });
  }
  return game;
}

/** Waits for a lab run to end. */
export async function ended(page, run) {
  while ((await page.request.get(run)).headers().refresh) await page.waitForTimeout(100);
  return run;
}

/** Opens each address, and yields its name. */
export async function* visit(page, addresses) {
  for (const [name, address] of Object.entries(addresses)) {
    await page.goto(address);
    yield name;
  }
}
