// Makes figures live. All drawing is done in Rust: this only turns gestures into settings.
/* global edition, ask, element */
"use strict";

(async function () {
  /** @typedef {(request: string) => Promise<string>} Draw */

  /** @type {Record<string, [number, number]>} */
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  /** @returns {Promise<Draw>} */
  async function compiled() {
    const bytes = await (await fetch("figures.wasm")).arrayBuffer();
    const { exports } = (await WebAssembly.instantiate(bytes)).instance;
    const { memory, buffer, draw } =
      /** @type {{memory: WebAssembly.Memory, buffer(length: number): number, draw(): number}} */ (exports);
    /** @param {number} length */
    const view = (length) => {
      const address = buffer(length); // This may grow the memory, so it comes first.
      return new Uint8Array(memory.buffer, address, length);
    };
    return async (request) => {
      const text = new TextEncoder().encode(request);
      view(text.length).set(text);
      return new TextDecoder().decode(view(draw()));
    };
  }

  /**
   * Makes one node's children like another's, in place, so that focus and drags survive.
   * @param {Node} old
   * @param {Node} wanted
   */
  function morph(old, wanted) {
    const children = [...wanted.childNodes];
    while (old.childNodes.length > children.length) old.lastChild?.remove();
    children.forEach((next, index) => {
      const now = old.childNodes[index];
      if (!now) old.appendChild(next);
      else if (now.isEqualNode(next)) return;
      else if (now instanceof Element && next instanceof Element && now.tagName === next.tagName) {
        for (const name of now.getAttributeNames()) {
          if (!next.hasAttribute(name)) now.removeAttribute(name);
        }
        for (const { name, value } of next.attributes) {
          if (now.getAttribute(name) !== value) now.setAttribute(name, value);
        }
        morph(now, next);
      } else now.replaceWith(next);
    });
  }

  /**
   * The nearest thing with this attribute, at or around an event's target.
   * @param {Event} event
   * @param {string} name
   */
  function target(event, name) {
    return /** @type {Element} */ (event.target).closest(`[${name}]`);
  }

  /**
   * The setting that moves a handle by so many steps or pixels from where it is now.
   * @param {Element} handle
   */
  function mover(handle) {
    const numbers = (/** @type {string} */ name) => `${handle.getAttribute(name)}`.split(",").map(Number);
    const [at, scale, [step]] = [numbers("data-at"), numbers("data-scale"), numbers("data-step")];
    const svg = /** @type {SVGSVGElement} */ (handle.closest("svg"));
    const zoom = svg.getBoundingClientRect().width / svg.viewBox.baseVal.width;
    const name = handle.getAttribute("data-drag");
    /** @param {number[]} steps */
    const bySteps = (steps) => `${name}=${at.map((from, i) => from + steps[i] * step * Math.sign(scale[i]))}`;
    /** @param {number[]} pixels */
    const byPixels = (pixels) => bySteps(pixels.map((far, i) => Math.round(far / zoom / Math.abs(scale[i]) / step)));
    return { bySteps, byPixels };
  }

  /**
   * Moves the focus to the nearest area to press in a direction.
   * @param {Element} from
   * @param {[number, number]} way
   */
  function focusTowards(from, [dx, dy]) {
    const centre = (/** @type {Element} */ area) => {
      const box = area.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const [x, y] = centre(from);
    const cost = (/** @type {Element} */ area) => {
      const [across, down] = [centre(area)[0] - x, centre(area)[1] - y];
      const ahead = across * dx + down * dy;
      return ahead > 1 ? ahead + Math.abs(across * dy + down * dx) / 2 : Infinity;
    };
    const areas = [...(from.parentElement?.children ?? [])].filter((area) => cost(area) < Infinity);
    /** @type {SVGElement | undefined} */ (areas.sort((a, b) => cost(a) - cost(b))[0])?.focus();
  }

  /**
   * @param {HTMLElement} figure
   * @param {Draw} draw
   */
  function enliven(figure, draw) {
    const drawn = /** @type {HTMLElement} */ (figure.querySelector(".drawn"));
    // mdbook adds line breaks between elements, which would put `morph` out of step.
    for (const part of [drawn, ...drawn.querySelectorAll("div")]) {
      for (const child of [...part.childNodes]) if (child.nodeValue?.trim() === "") child.remove();
    }
    /** @type {Map<string, string>} */
    const settings = new Map();
    let [busy, stale, timer] = [false, false, 0];

    /** Draws one request at a time, and skips to the newest. @param {string} setting */
    async function set(setting) {
      settings.set(setting.split("=")[0], setting);
      stale = true;
      if (busy) return;
      busy = true;
      try {
        while (stale) {
          stale = false;
          const html = await draw([figure.dataset.figure, ...settings.values()].join(" "));
          morph(drawn, element("template", { innerHTML: html }).content);
          showPlaying();
        }
        for (const input of drawn.querySelectorAll("input")) {
          if (input.type === "range" || input !== document.activeElement) input.value = input.defaultValue;
        }
      } catch (error) {
        play(false);
        drawn.querySelector(".says")?.replaceChildren(/** @type {Error} */ (error).message);
      }
      busy = false;
    }

    function showPlaying() {
      drawn.querySelector("[data-play]")?.replaceChildren(timer ? "Pause" : "Play");
    }

    /** @param {boolean} playing */
    function play(playing) {
      clearInterval(timer);
      timer = 0;
      const slider = /** @type {HTMLInputElement | null} */ (drawn.querySelector("[name=step]"));
      if (playing && slider) {
        if (slider.value === slider.max) set("step=0");
        const advance = () => (slider.value === slider.max ? play(false) : set(`step=${+slider.value + 1}`));
        timer = window.setInterval(advance, Math.min(700, Math.max(180, 9000 / +slider.max)));
      }
      showPlaying();
    }

    drawn.addEventListener("input", (event) => {
      const { name, value } = /** @type {HTMLInputElement} */ (event.target);
      play(false);
      if (value !== "") set(`${name}=${value}`);
    });
    drawn.addEventListener("click", (event) => {
      const setting = target(event, "data-set")?.getAttribute("data-set");
      if (target(event, "data-play")) play(!timer);
      if (!setting) return;
      play(false);
      set(setting);
    });
    drawn.addEventListener("keydown", (event) => {
      const [handle, area, way] = [target(event, "data-drag"), target(event, "role=button"), ARROWS[event.key]];
      if (way) event.stopPropagation(); // mdbook would turn the page.
      if (handle && way) set(mover(handle).bySteps(way));
      else if (area && way) focusTowards(area, way);
      else if (area && ["Enter", " "].includes(event.key)) area.dispatchEvent(new Event("click", { bubbles: true }));
      else return;
      event.preventDefault();
    });
    // A finger on a handle drags it; anywhere else, it scrolls the page.
    drawn.addEventListener("touchstart", (event) => target(event, "data-drag") && event.preventDefault(), {
      passive: false,
    });
    drawn.addEventListener("pointerdown", (down) => {
      const handle = target(down, "data-drag");
      if (!handle || down.button !== 0) return;
      const { byPixels } = mover(handle);
      drawn.setPointerCapture(down.pointerId);
      drawn.onpointermove = (move) => set(byPixels([move.pageX - down.pageX, move.pageY - down.pageY]));
      drawn.onlostpointercapture = () => (drawn.onpointermove = null);
    });
    figure.classList.add("live");
  }

  /** Offers the real walker, and fetches it only when asked. @param {Element} place */
  function offerWalker(place) {
    const start = element("button", { type: "button", textContent: "Start the real walker" });
    const help = "This is the walker itself, compiled for the web. Hold i to walk, and j or l to turn.";
    start.onclick = () => {
      const frame = element("iframe", { src: "walker.html", title: "The walker", allowFullscreen: true });
      frame.onload = () => frame.contentDocument?.querySelector("canvas")?.focus();
      start.replaceWith(frame);
    };
    place.append(start, element("p", { textContent: help }));
  }

  const { token, wasm, withheld = [] } = await edition;
  const figures = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-figure]"));
  if (wasm) document.querySelectorAll(".walker").forEach(offerWalker);
  if (figures.length > 0 && (token || wasm)) {
    /** @type {Draw} */
    const draw = token ? (request) => ask("figure", request) : await compiled();
    figures.forEach((figure) => enliven(figure, draw));
    if (!withheld.includes("walker")) return;
    for (const caption of document.querySelectorAll(".live:has(.night) figcaption p, .walker p")) {
      caption.append(" (In this edition, moving pictures have flags in place of our models.)");
    }
  }
})();
