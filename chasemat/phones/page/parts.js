// The pieces that the page is built from. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const text = (tag, kind, words) => words && make(tag, { class: kind, dir: "auto" }, words);

export const button = (kind, click, ...children) =>
  make("button", { type: "button", class: kind, click }, ...children);

export function toggle(kind, on, click, ...children) {
  const element = button(kind, click, ...children);
  element.setAttribute("aria-pressed", on);
  return element;
}

export function glyph(name) {
  const element = make("span", { class: "glyph", "aria-hidden": "true" });
  element.style.setProperty("--shape", `url("glyphs/${encodeURIComponent(name)}.svg")`);
  return element;
}

// A label with a line under it, and a chance beside it.
export const wording = ({ label, detail, warning, chance }) => [
  make(
    "span",
    { class: "words" },
    text("strong", "", label),
    " ",
    text("small", "", detail),
    " ",
    text("small", "warning", warning),
  ),
  " ",
  text("b", "chance", chance),
];

export function write(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

const drawnFrom = new WeakMap();

// Build a part again only if what it shows has changed, so that typing and the focus are not lost.
export function redraw(part, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(part) === key) return;
  drawnFrom.set(part, key);
  const focused = part.contains(document.activeElement) && document.activeElement.textContent;
  part.replaceChildren(...[data && build()].flat(2).filter(Boolean));
  const buttons = focused ? [...part.querySelectorAll("button")] : [];
  buttons.find((each) => each.textContent === focused)?.focus({ preventScroll: true });
}

let fading;

// Tell the player what became of something.
export function say(words, bad = false) {
  clearTimeout(fading);
  byId("said").className = bad ? "bad" : "";
  write("said", words);
  fading = setTimeout(() => write("said", ""), 7000);
}
