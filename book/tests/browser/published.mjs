// The static site, from a sub-path of a plain file server, with a stand-in for the playground.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { json } from "node:stream/consumers";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PROGRAM, changes, launch, run, serve, visit, workEveryFigure } from "./support.mjs";

const folder = fs.mkdtempSync(path.join(tmpdir(), "mazewright-book-"));

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Every program that the stand-in has been sent. @type {string[]} */
const sent = [];

/** Compiles and runs a program as the playground does, with no crate but `std`. @param {any} job */
function execute({ code, edition }) {
  sent.push(code);
  fs.writeFileSync(path.join(folder, "main.rs"), code);
  const options = /** @type {const} */ ({ cwd: folder, encoding: "utf8" });
  const built = spawnSync("rustc", [`--edition=${edition}`, "main.rs"], options);
  const { status, stdout, stderr } = built.status === 0 ? spawnSync(path.join(folder, "main"), options) : built;
  return { success: status === 0, stdout, stderr: `   Compiling playground v0.0.1 (/playground)\n${stderr}` };
}

const server = createServer(async (request, response) => {
  const file = path.join(folder, new URL(`${request.url}`, "http://localhost").pathname);
  if (request.method === "POST") response.end(JSON.stringify(execute(await json(request))));
  else if (!fs.existsSync(file)) response.writeHead(404).end();
  else response.setHeader("content-type", TYPES[path.extname(file)] ?? "text/plain").end(fs.readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/**
 * Builds an edition, and points it at the stand-in.
 * @param {string} name
 * @param {string[]} flags
 */
function publish(name, flags) {
  const out = path.join(folder, "courses", name);
  const PATH = [process.env.MAZEWRIGHT_WASM_BIN, process.env.PATH].filter(Boolean).join(path.delimiter);
  execFileSync(PROGRAM, ["build", "--out", out, ...flags], { env: { ...process.env, PATH } });
  const edition = JSON.parse(fs.readFileSync(path.join(out, "edition.json"), "utf8"));
  assert(edition.wasm, "add the wasm32-unknown-unknown target, or set MAZEWRIGHT_WASM_BIN to a toolchain with it");
  fs.writeFileSync(path.join(out, "edition.json"), JSON.stringify({ ...edition, playground: "execute" }));
  return { baseURL: `http://127.0.0.1:${port}/courses/${name}/` };
}

const [full, forClass] = [publish("full", []), publish("class", ["--withhold=dungeon", "--withhold=walker"])];
const browser = await launch({ webgl: true });
after(async () => {
  await browser.close();
  server.close();
  fs.rmSync(folder, { recursive: true });
});

test("every live figure works", () =>
  visit(browser, full, async (page) => assert((await workEveryFigure(page, "mouse")) >= 40)));

test("a page says what this copy cannot do, and only that", async () => {
  const still = path.join(folder, "courses", "still");
  fs.cpSync(path.join(folder, "courses", "full"), still, { recursive: true });
  fs.writeFileSync(path.join(still, "edition.json"), JSON.stringify({ playground: "execute" }));
  for (const [baseURL, name, limits] of [
    [full.baseURL, "look-at.html", ""],
    [full.baseURL.replace("full", "still"), "look-at.html", "the figures do not move"],
    [`${pathToFileURL(still)}/`, "look-at.html", "the figures do not move and the snippets cannot be run"],
    [`${pathToFileURL(still)}/`, "given.html", "the snippets cannot be run"],
  ]) {
    await visit(browser, { baseURL }, async (page) => {
      await page.goto(name);
      await page.evaluate("edition");
      const said = limits ? [`In this copy of the book, ${limits}. How to get a live one.`] : [];
      assert.deepEqual(await page.locator(".limits").allInnerTexts(), said);
    });
  }
});

test("one seed gives the same dungeon here as on the desktop", async (context) => {
  const desktop = await serve();
  context.after(desktop.stop);
  /** @type {string[][]} */
  const seen = [[], []];
  for (const [index, site] of [full, { baseURL: desktop.address }].entries()) {
    await visit(browser, site, async (page) => {
      await page.goto("corridors.html");
      const figure = page.locator(".live[data-figure=dungeon]");
      for (const seed of ["0", "77", "123456789", "18446744073709551615"]) {
        await changes(figure, () => figure.getByLabel("Seed", { exact: true }).fill(seed));
        await figure.getByRole("slider").press("End");
        await page.waitForFunction(() => {
          const slider = document.querySelector("[data-figure=dungeon] [name=step]");
          return slider?.getAttribute("value") === slider?.getAttribute("max");
        });
        seen[index].push(await figure.locator(".panels").innerHTML());
      }
    });
  }
  assert.deepEqual(seen[0], seen[1]);
  assert.equal(new Set(seen[0]).size, 4);
});

test("the real walker stands still, and moves while a key is held", () =>
  visit(browser, full, async (page) => {
    await page.goto("finished-walker.html");
    await page.getByRole("button", { name: "Start the real walker" }).click();
    const canvas = page.frameLocator(".walker iframe").locator("canvas");
    const look = () => page.waitForTimeout(700).then(() => canvas.screenshot());
    let still = await look();
    for (let tries = 0; still.length < 20000; tries++, still = await look()) assert(tries < 30, "it stayed black");
    assert((await look()).equals(still));
    await page.keyboard.down("i");
    const [early, late] = [await look(), await look()];
    await page.keyboard.up("i");
    assert(!early.equals(still) && !late.equals(early));
  }));

test("Run sends one self-contained file, and only when it is pressed", () =>
  visit(browser, full, async (page) => {
    await page.goto("index.html");
    const snippet = page.locator(".snippet");
    const shown = await snippet.locator(".result").innerText();
    await snippet.locator("textarea").press("Space");
    assert.equal(sent.length, 0);
    assert.equal(await run(snippet), `It ran.\n${shown}`);
    assert.match(await run(snippet, 'fn main() {\n    let n: u8 = "B";\n}'), /^It failed.\nerror[^]*main.rs:2/);
    assert.equal(sent.length, 2);
  }));

test("a class edition neither sends nor holds what it withholds", () =>
  visit(browser, forClass, async (page) => {
    await page.goto("intersections.html");
    assert.match(await page.locator(".snippet [role=status]").first().innerText(), /this edition leaves out/);
    assert.match(await run(page.locator(".snippet").first()), /dungeon solutions, which this edition leaves out/);
    await page.goto("index.html");
    assert.match(await run(page.locator(".snippet")), /^It ran/);
    const line = "a.x.max(b.x) < a.right().min(b.right())";
    assert.deepEqual([sent[0].includes(line), sent.at(-1)?.includes(line)], [true, false]);

    for (const file of ["figures.wasm", "walker.wasm"]) {
      const hasOrb = (/** @type {string} */ name) =>
        fs.readFileSync(path.join(folder, "courses", name, file)).includes("-0.7  -0.7  3.25");
      assert.deepEqual([hasOrb("full"), hasOrb("class")], [true, false]);
    }
  }));
