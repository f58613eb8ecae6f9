// The book as `cargo book` serves it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { changes, launch, run, serve, visit, workEveryFigure } from "./support.mjs";

const [book, browser] = [await serve(), await launch()];
const desk = { baseURL: book.address };
const phone = { ...desk, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
after(() => (book.stop(), browser.close()));

for (const [hand, device] of /** @type {const} */ ([
  ["mouse", desk],
  ["keyboard", desk],
  ["touch", phone],
])) {
  test(`every live figure works by ${hand}`, () =>
    visit(browser, device, async (page) => assert((await workEveryFigure(page, hand)) >= 40)));
}

test("a snippet is edited, run, kept over a reload, and reset", () =>
  visit(browser, desk, async (page) => {
    await page.goto("hex-walls.html");
    const snippet = page.locator(".snippet").first();
    const original = await snippet.locator("textarea").inputValue();
    const edited = original.replace("0xB", "0xC");
    assert.match(await run(snippet, edited), /decimal 12, hex C, binary 1100/);
    await page.reload();
    assert.equal(await snippet.locator("textarea").inputValue(), edited);
    await snippet.getByRole("button", { name: "Reset" }).click();
    assert.match(await snippet.locator(".result").innerText(), /decimal 11/);
    await page.reload();
    assert.equal(await snippet.locator("textarea").inputValue(), original);
  }));

test("a compile error and an endless loop are reported, and output stays text", () =>
  visit(browser, desk, async (page) => {
    await page.goto("hex-walls.html");
    const snippet = page.locator(".snippet").nth(1); // Its output is folded, until it is run.
    assert.match(await run(snippet, 'fn main() {\n    let n: u8 = "B";\n}'), /mismatched types[^]*snippet.rs:2/);
    assert.match(await run(snippet, "fn main() { loop {} }"), /timed out/);
    assert.match(await run(snippet, 'fn main() { println!("<b>bold</b>") }'), /<b>bold<\/b>/);
  }));

test("the search plays to its end on a maze that the reader has changed", () =>
  visit(browser, desk, async (page) => {
    await page.goto("stack-search.html");
    const figure = page.locator(".live[data-figure=search]");
    await changes(figure, () => figure.getByLabel("Add the wall between (0, 0) and (0, 1)").click());
    await figure.getByRole("button", { name: "Play" }).click();
    await figure.getByText("NoPath: the stack is empty.").waitFor();
  }));

test("the keyboard's place is kept, and shown, as a figure is redrawn", () =>
  visit(browser, desk, async (page) => {
    await page.goto("stack-search.html");
    const figure = page.locator(".live[data-figure=search]");
    await figure.locator("[role=button]").first().focus();
    await page.keyboard.press("ArrowDown");
    for (const verb of ["Remove", "Add"]) {
      await changes(figure, () => page.keyboard.press("Enter"));
      const label = await figure.locator(":focus-visible").getAttribute("aria-label");
      assert.equal(label, `${verb} the wall between (0, 0) and (1, 0)`);
    }
  }));

test("searching finds a section", () =>
  visit(browser, desk, async (page) => {
    await page.goto("index.html");
    await page.locator("#mdbook-search-toggle").click();
    await page.locator("#mdbook-searchbar").pressSequentially("tunnelling", { delay: 100 });
    await page.locator("#mdbook-searchresults a[href*='moving.html']").first().waitFor();
  }));

test("without scripts, every figure is a picture and every snippet has its output", () =>
  visit(browser, { ...desk, javaScriptEnabled: false }, async (page) => {
    await page.goto("hex-walls.html");
    assert(await page.locator("[data-figure=digit] svg").first().isVisible());
    assert(!(await page.locator("[data-figure=mask] .controls").isVisible()));
    assert.match(await page.locator(".printed").first().innerText(), /decimal 11/);
  }));
