// What is wrong with a page as it now looks.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** The rules of axe-core that a change of width or of colours can break. */
const RULES_OF_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

/** What axe-core finds serious. A page that it has been through is only checked for its look. */
async function inaccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const isKnown = await page.locator("main").evaluate((main) => {
    const wasSeen = window.lastAudited === main;
    window.lastAudited = main;
    return wasSeen;
  });
  return page.evaluate(audit, { resultTypes: ["violations"], ...(isKnown && { runOnly: RULES_OF_LOOK }) });
}

/** Runs in the page. axe-core judges no contrast over a gradient, so the shades of scrolling boxes are lifted. */
async function audit(options) {
  const shaded = document.querySelectorAll(".scroll");
  shaded.forEach((box) => (box.style.backgroundImage = "none"));
  const { violations } = await window.axe.run(options);
  shaded.forEach((box) => (box.style.backgroundImage = ""));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in the page. Only a box that scrolls, or that shows an ellipsis, may hold more than it shows. */
function misfits() {
  const spills = (box) => {
    if (!(box instanceof HTMLElement) || box.clientWidth === 0 || box.scrollWidth <= box.clientWidth + 1) return false;
    return (
      !box.matches(".scroll:not(.log), .unseen, .stage, .stage :has(.art), input, select") &&
      getComputedStyle(box).textOverflow !== "ellipsis"
    );
  };
  const spilling = [...document.body.querySelectorAll("*")].findLast(spills);
  const rows = (links) => new Set([...document.querySelectorAll(links)].map((link) => link.offsetTop)).size;
  return [
    document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
    spilling && `spills over: ${spilling.outerHTML.slice(0, 120)}`,
    rows(".top nav a") > 1 && "the menu wraps",
    rows(".tabs a") > 1 && "the tabs wrap",
    document.querySelector("mark") && "a name became markup",
  ].filter(Boolean);
}

export const faults = async (page) => [...(await inaccessible(page)), ...(await page.evaluate(misfits))];
