// Starts the book and a browser, and works figures as a reader would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const here = (/** @type {string} */ place) => fileURLToPath(new URL(place, import.meta.url));

/** The book's program. */
export const PROGRAM = process.env.BOOK_PROGRAM ?? here("../../../target/debug/mazewright-book");

/** The name of every page. */
export const PAGES = [...readFileSync(here("../../src/SUMMARY.md"), "utf8").matchAll(/\((.+)\.md\)/g)].map(
  (link) => `${link[1]}.html`,
);

/** Runs `cargo book` on a free port. */
export async function serve() {
  const child = spawn(PROGRAM, ["--port=0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(child.stdout)) {
    return { address: line.slice(line.indexOf("http")), stop: () => child.kill() };
  }
  throw new Error("the book did not start");
}

/** Starts the Chromium that `CHROMIUM` names, or the one on the path. Emulating WebGL slows it. */
export function launch({ webgl = false } = {}) {
  const onPath = `${process.env.PATH}`.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "install Chromium, or set CHROMIUM to a browser of its family");
  const graphics = webgl ? ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] : ["--disable-gpu"];
  return chromium.launch({ executablePath, args: [...graphics, "--disable-background-networking"] });
}

/**
 * Does something in a new tab, which must log no error and ask no other host for anything.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions & {baseURL: string}} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function visit(browser, options, use) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(options.baseURL) || faults.push(request.url()));
  await use(page).finally(() => context.close());
  assert.deepEqual(faults, []);
}

/**
 * Does something to a figure, and waits for its picture to change.
 * @param {Locator} figure
 * @param {() => Promise<unknown>} act
 */
export async function changes(figure, act) {
  const before = await figure.locator(".panels").innerHTML();
  await act();
  for (let tries = 0; (await figure.locator(".panels").innerHTML()) === before; tries++) {
    assert(tries < 400, `${await figure.getAttribute("data-figure")} did not change on ${act}`);
    await figure.page().waitForTimeout(25);
  }
}

/** The middle of something, once it is well within the window. @param {Locator} part */
export async function middle(part) {
  await part.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await part.boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A place on a slider's track, well away from its thumb. @param {Locator} slider */
function elsewhere(slider) {
  return slider.evaluate((/** @type {HTMLInputElement} */ { value, min, max, clientWidth, clientHeight }) => ({
    position: { x: clientWidth * (2 * +value > +min + +max ? 0.15 : 0.85), y: clientHeight / 2 },
  }));
}

/**
 * The ways to use a figure: each can drag a handle up and to the left, press, and move a slider.
 * @type {Record<string, Record<"drag" | "press" | "slide", (part: Locator) => Promise<unknown>>>}
 */
const HANDS = {
  mouse: {
    async drag(handle) {
      const [{ x, y }, { mouse }] = [await middle(handle), handle.page()];
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x - 40, y - 40, { steps: 2 });
      await mouse.up();
    },
    press: (button) => button.click(),
    slide: async (slider) => slider.click(await elsewhere(slider)),
  },
  touch: {
    async drag(handle) {
      const [{ x, y }, page] = [await middle(handle), handle.page()];
      const screen = await page.context().newCDPSession(page);
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (const far of [20, 40]) {
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x - far, y: y - far }] });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    press: (button) => button.tap(),
    slide: async (slider) => slider.tap(await elsewhere(slider)),
  },
  keyboard: {
    drag: (handle) => handle.press("ArrowLeft").then(() => handle.press("ArrowUp")),
    press: (button) => button.press("Enter"),
    slide: (slider) => slider.press("ArrowRight"),
  },
};

/**
 * Works each kind of control in each live figure of the book. Gives the number of figures.
 * @param {Page} page
 * @param {"mouse" | "touch" | "keyboard"} hand
 */
export async function workEveryFigure(page, hand) {
  const { drag, press, slide } = HANDS[hand];
  let count = 0;
  for (const name of PAGES) {
    await page.goto(name);
    for (const figure of await page.locator("[data-figure]").all()) {
      await figure.and(page.locator(".live")).waitFor();
      /** @type {[string, (part: Locator) => Promise<unknown>][]} */
      const kinds = [
        ["[data-drag]", drag],
        ["svg [data-set]", press],
        ["[type=range]", slide],
        ["button[data-set]:not([aria-pressed=true])", press],
      ];
      let used = false;
      for (const [selector, use] of kinds) {
        const part = figure.locator(selector).first();
        if ((await part.count()) === 0) continue;
        const held = await part.elementHandle();
        await changes(figure, () => use(part));
        assert(await held?.evaluate((it) => it.isConnected), `${name}: ${selector} was replaced in mid-gesture`);
        used = true;
      }
      assert(used);
      count++;
    }
    assert(page.url().endsWith(name), "an arrow key turned the page");
    assert(await page.locator(".content").evaluate((it) => it.scrollWidth <= it.clientWidth), `${name} is too wide`);
  }
  return count;
}

/**
 * Types a program into a snippet, runs it, and gives all that the reader is then shown.
 * @param {Locator} snippet
 * @param {string} [source]
 */
export async function run(snippet, source) {
  if (source) await snippet.locator("textarea").fill(source);
  await snippet.getByRole("button", { name: "Run" }).click();
  await snippet.and(snippet.page().locator(":not([aria-busy])")).waitFor({ timeout: 60000 });
  return `${await snippet.getByRole("status").innerText()}\n${await snippet.locator(".result").innerText()}`;
}
