// What this copy of the book can do, and the ways to ask for it.
/* exported edition, ask, element */
"use strict";

/**
 * @typedef {object} Edition
 * @property {string} [token] Served by `cargo book`, which runs snippets and draws figures.
 * @property {string} [playground] A static site, which sends snippets to this address.
 * @property {boolean} [wasm] A static site that has the figures and the walker compiled.
 * @property {string[]} [withheld] The assignments whose solutions are left out.
 */

/** @type {Promise<Edition>} */
const edition =
  location.protocol === "file:"
    ? Promise.resolve({})
    : fetch("edition.json")
        .then((response) => response.json())
        .catch(() => ({}));

/**
 * Asks the book's own server.
 * @param {"run" | "figure"} what
 * @param {string} body
 */
async function ask(what, body) {
  const headers = { "x-book-token": (await edition).token ?? "" };
  const response = await fetch(what, { method: "POST", headers, body }).catch(() => {
    throw new Error("The book’s server has stopped. Start it with cargo book, and reload.");
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

/**
 * A new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// The text says "drag" and "run", so a page that cannot do as it says owns up, under its title.
edition.then(({ token, playground, wasm }) => {
  const limits = [];
  if (!token && !wasm && document.querySelector("figure")) limits.push("the figures do not move");
  if (!token && !playground && document.querySelector(".snippet")) limits.push("the snippets cannot be run");
  if (limits.length === 0) return;
  const note = element("p", { className: "limits", textContent: `In this copy of the book, ${limits.join(" and ")}. ` });
  note.append(element("a", { href: "getting-started.html#copies", textContent: "How to get a live one." }));
  document.querySelector("main h1")?.after(note);
});
