// Shows a moment, touching only what has changed. Every string from a plugin
// goes in as a text node, never as markup.

/** @import { Chunk, Figure, Moment, Part, Sheet } from "./film.js" */

/** A sheet wider or taller than this is worth zooming into. */
const largeSheet = 640;

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Part} part */
function drawPart(part) {
  const element = part.path
    ? svg("path", { d: part.path })
    : svg("text", {
        "font-size": String(part.size),
        "font-weight": part.bold ? "600" : "400",
        "text-anchor": ["middle", "start", "end"][part.anchor ?? 0],
      });
  element.style.fill = `var(--paint-${part.paint})`;
  element.textContent = part.text ?? "";
  return element;
}

/** @param {Figure} figure */
function drawFigure({ name, value, differs }) {
  return html("span", differs ? "differs" : "", name, " ", html("b", "", value));
}

class SheetView {
  picture = svg("svg");
  element = html("div", "sheet", this.picture);

  /** @param {number} index */
  layer(index) {
    while (this.picture.children.length <= index) this.picture.append(svg("g"));
    return this.picture.children[index];
  }

  /** @param {Sheet} sheet */
  resize([width, height]) {
    this.picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.element.style.setProperty("--width", String(width));
    this.element.style.setProperty("--height", String(height));
    this.element.classList.toggle("large", Math.max(width, height) > largeSheet);
  }

  /**
   * Scrolls no more than it takes to keep the focus in the middle half.
   * @param {Sheet} sheet
   */
  follow([width, , x, y]) {
    const box = this.element;
    const scale = this.picture.clientWidth / width;
    /** @type {(scroll: number, at: number, size: number) => number} */
    const near = (scroll, at, size) => Math.max(at - size * 0.75, Math.min(scroll, at - size * 0.25));
    box.scrollTo(near(box.scrollLeft, x * scale, box.clientWidth), near(box.scrollTop, y * scale, box.clientHeight));
  }
}

class RunView {
  /** @type {SheetView[]} */
  sheets = [];
  shelf = html("div", "sheets");
  figures = html("div", "figures");
  caption = html("p", "caption");
  element = html("section", "run", this.shelf, this.figures, this.caption);

  /** @param {number} index */
  sheet(index) {
    while (this.sheets.length <= index) {
      const view = new SheetView();
      this.sheets.push(view);
      this.shelf.append(view.element);
    }
    return this.sheets[index];
  }
}

export class Stage {
  /** @type {RunView[]} */
  #runs;
  /** @type {Moment | undefined} */
  #shown;
  /** @type {(Element | undefined)[]} by slot */
  #sprites = [];
  /** @type {Element[]} by art */
  #stamps = [];

  /**
   * @param {HTMLElement} element
   * @param {string[]} names of the runs
   */
  constructor(element, names) {
    this.element = element;
    this.#runs = names.map((name) => {
      const run = new RunView();
      if (names.length > 1) run.element.prepend(html("h2", "", name));
      element.append(run.element);
      return run;
    });
  }

  get zoomable() {
    return this.element.querySelector(".large") !== null;
  }

  /** Zooms in or out, and reports which. */
  toggleZoom() {
    const zoomed = this.element.classList.toggle("zoomed");
    if (this.#shown) this.show(this.#shown);
    return zoomed;
  }

  /** @param {Moment} moment */
  show(moment) {
    this.#placeSprites(moment);
    this.#shown = moment;
    moment.scenes.forEach((scene, i) => {
      const run = this.#runs[i];
      run.caption.textContent = scene.caption;
      run.figures.replaceChildren(...scene.figures.map(drawFigure));
      scene.sheets.forEach((sheet, j) => run.sheet(j).resize(sheet));
      run.element.style.setProperty("--total", String(scene.sheets.reduce((sum, [width]) => sum + width, 0)));
      run.sheets.forEach((view, j) => (view.element.hidden = j >= scene.sheets.length));
      if (this.element.classList.contains("zoomed")) scene.sheets.forEach((sheet, j) => run.sheet(j).follow(sheet));
    });
  }

  /** @param {Moment} moment */
  #placeSprites({ chunk, arts }) {
    const before = this.#shown?.chunk === chunk ? this.#shown.arts : undefined;
    if (!before) {
      for (const sprite of this.#sprites) sprite?.remove();
      this.#sprites = [];
      this.#stamps = [];
    }
    arts.forEach((art, slot) => {
      if (art === (before?.[slot] ?? 0)) return;
      this.#sprites[slot]?.remove();
      this.#sprites[slot] = art ? this.#draw(chunk, slot, art) : undefined;
    });
  }

  /**
   * @param {Chunk} chunk
   * @param {number} slot
   * @param {number} art
   */
  #draw(chunk, slot, art) {
    if (!this.#stamps[art]) {
      this.#stamps[art] = svg("g");
      this.#stamps[art].append(...chunk.arts[art - 1].map(drawPart));
    }
    const [run, sheet, layer, x, y] = chunk.slots[slot];
    const sprite = /** @type {Element} */ (this.#stamps[art].cloneNode(true));
    sprite.setAttribute("transform", `translate(${x} ${y})`);
    this.#runs[run].sheet(sheet).layer(layer).append(sprite);
    return sprite;
  }
}
