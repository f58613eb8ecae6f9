// Lets the reader edit and run the snippets.
/* global edition, ask, element, hljs */
"use strict";

(async function () {
  /** @typedef {{output: string, problem: string}} Result */

  const { token, playground, withheld = [] } = await edition;
  if (!token && !playground) return;

  /**
   * An assignment whose solutions a snippet calls, and this edition leaves out.
   * @param {string} source
   */
  function withheldIn(source) {
    return withheld.find((name) => new RegExp(`mazewright_solutions::[^;]*\\b${name}::`).test(source));
  }

  /**
   * Runs a snippet on the playground. It goes first in the file, so that its line numbers hold.
   * @param {string} source
   * @returns {Promise<Result>}
   */
  async function runAway(source) {
    const called = withheldIn(source);
    if (called) {
      throw new Error(
        `This snippet calls our ${called} solutions, which this edition leaves out. ` +
          "To run it, paste in your own functions in place of the line that imports ours.",
      );
    }
    const crates = await (await fetch("playground.txt")).text();
    const job = { channel: "stable", mode: "debug", edition: "2024", crateType: "bin", tests: false };
    const response = await fetch(`${playground}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ...job, backtrace: false, code: `${source}\n${crates}` }),
      signal: AbortSignal.timeout(40000),
    }).catch(() => {
      throw new Error("The Rust playground did not answer. On your own computer, cargo book runs snippets.");
    });
    const { success, stdout = "", stderr = "", error, exitDetail } = await response.json();
    const complaint = stderr.replace(/^ +(Compiling|Finished|Running) .*\n?/gm, "").trim();
    return { output: stdout, problem: success ? "" : error || complaint || exitDetail || "It failed." };
  }

  /** @type {(source: string) => Promise<Result>} */
  const run = token ? async (source) => JSON.parse(await ask("run", source)) : runAway;

  /**
   * Uses the browser's storage, which the reader may have switched off.
   * @template T
   * @param {(storage: Storage) => T} use
   */
  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  /** @param {Element} snippet */
  function enliven(snippet) {
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (snippet.querySelector(selector));
    const [code, result, printed, problem] = ["code", ".result", ".printed", ".problem"].map(part);
    const original = { source: `${code.textContent}`, output: printed.innerHTML, problem: problem.innerHTML };
    const key = `mazewright:${original.source}`;

    // The reader types in an unseen text area, which lies over the coloured copy.
    const input = element("textarea", { spellcheck: false, wrap: "off", ariaLabel: "Rust code that you can edit" });
    input.setAttribute("autocapitalize", "off");
    input.setAttribute("autocorrect", "off");
    const editor = element("div", { className: "editor" });
    const runButton = element("button", { type: "button", className: "run", textContent: "Run", title: "Ctrl+Enter" });
    const reset = element("button", { type: "button", className: "reset", textContent: "Reset" });
    const status = element("span", { role: "status" });
    const bar = element("div", { className: "bar" });
    const sheet = element("div", { className: "sheet" });
    part("pre").replaceWith(editor, bar);
    sheet.append(code, input);
    editor.append(sheet);
    bar.append(runButton, reset, status);

    function changed() {
      const edited = input.value !== original.source;
      code.innerHTML = hljs.highlight("rust", `${input.value}\n`, true).value;
      stored((storage) => (edited ? storage.setItem(key, input.value) : storage.removeItem(key)));
      reset.hidden = !edited;
      result.classList.toggle("stale", edited);
      status.textContent = edited ? "Edited. Run it to see what changes." : "You can edit this code.";
      if (withheldIn(input.value)) status.textContent = "This calls solutions that this edition leaves out.";
      input.scrollTo(0, 0);
    }

    input.value = stored((storage) => storage.getItem(key)) ?? original.source;
    changed();
    input.oninput = changed;
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) return runButton.click();
      const line = input.value.slice(0, input.selectionStart).split("\n").pop() ?? "";
      const indent = `${line.match(/^ */)}${line.endsWith("{") ? "    " : ""}`;
      document.execCommand("insertText", false, `\n${indent}`); // Unlike its successors, this can be undone.
    };
    reset.onclick = () => {
      [input.value, printed.innerHTML, problem.innerHTML] = [original.source, original.output, original.problem];
      changed();
      runButton.focus();
    };
    runButton.onclick = async () => {
      if (snippet.ariaBusy) return;
      const source = input.value;
      snippet.ariaBusy = "true";
      status.textContent = token ? "Running…" : "Running on the Rust playground…";
      try {
        const answer = await run(source);
        if (source === input.value) {
          [printed.textContent, problem.textContent] = [answer.output.replace(/\n$/, ""), answer.problem];
          status.textContent = answer.problem ? "It failed." : answer.output ? "It ran." : "It printed nothing.";
          result.classList.remove("stale");
          result.closest(".snippet > details")?.setAttribute("open", "");
        }
      } catch (error) {
        status.textContent = /** @type {Error} */ (error).message;
      }
      snippet.ariaBusy = null;
    };
  }

  document.querySelectorAll(".snippet").forEach(enliven);
})();
