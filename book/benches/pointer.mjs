// How long a figure takes to follow the pointer: from the browser's event to the frame that shows it.
import { PAGES, launch, middle, serve, visit } from "../tests/browser/support.mjs";

const [book, browser] = [await serve(), await launch()];

/** Resolves, after the next drag of this figure, to when it was redrawn and when it was painted. */
const watch = (/** @type {Element} */ figure) => ({
  times: new Promise((resolve) => {
    let moved = 0;
    figure.addEventListener("pointermove", () => (moved = performance.now()), { once: true, capture: true });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      const redrawn = performance.now() - moved;
      requestAnimationFrame(() => setTimeout(() => resolve([redrawn, performance.now() - moved])));
    }).observe(figure, { subtree: true, attributes: true, childList: true });
  }),
});

/** The CPU time that all the browser's processes have used, which a busy machine does not inflate. */
const system = await browser.newBrowserCDPSession();
async function cpu() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

console.log(`${"ms for one move, over 21".padEnd(48)} redrawn  painted  mean CPU`);
await visit(browser, { baseURL: process.argv[2] ?? book.address }, async (page) => {
  for (const name of PAGES) {
    await page.goto(name, { waitUntil: "networkidle" });
    for (const figure of await page.locator(".live:has([data-drag])").all()) {
      const { x, y } = await middle(figure.locator("[data-drag]").first());
      await page.mouse.move(x, y);
      await page.mouse.down();
      /** @type {number[][]} */
      const samples = [];
      const before = await cpu();
      for (let move = 1; move <= 21; move++) {
        const watcher = await figure.evaluateHandle(watch);
        await page.mouse.move(x - 40 * (move % 2), y - 40 * (move % 2));
        samples.push(await watcher.evaluate(({ times }) => times));
      }
      const work = ((await cpu()) - before) / 21;
      await page.mouse.up();
      const median = (/** @type {number} */ i) => samples.map((it) => it[i]).sort((a, b) => a - b)[10];
      const [label, times] = [`${await figure.getAttribute("data-figure")}`, [median(0), median(1), work]];
      console.log(label.padEnd(48), times.map((ms) => ms.toFixed(1).padStart(7)).join("  "));
    }
  }
}).finally(() => (book.stop(), browser.close()));
