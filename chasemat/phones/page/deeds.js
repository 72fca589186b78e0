// Proposing a deed: pick it, pick whom it is aimed at, and send it to the GM.

import { tap } from "./link.js";
import { button, byId, glyph, make, text, toggle, wording } from "./parts.js";

const sheet = byId("deeds");
let doer = "";

sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

function fill(title, ...parts) {
  const heading = make("h2", { id: "deeds-title", dir: "auto", tabindex: "-1" }, title);
  const close = button("plain", () => sheet.close(), glyph("cross"));
  close.setAttribute("aria-label", "Close");
  sheet.replaceChildren(
    make("div", { class: "sheet" }, make("div", { class: "head" }, heading, close), ...parts),
  );
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

export function closeDeedsUnless(figures) {
  if (sheet.open && !figures.some((each) => each.name === doer && each.deeds.length)) sheet.close();
}

export function openDeeds(figure, group = figure.deeds[0].group) {
  doer = figure.name;
  const groups = [...new Set(figure.deeds.map((deed) => deed.group))];
  const deeds = figure.deeds.filter((deed) => deed.group === group);
  fill(
    `What does ${figure.name} try?`,
    make(
      "div",
      { class: "options list" },
      deeds.map((deed) => button("row", () => aim(figure, deed), glyph(deed.glyph), wording(deed))),
    ),
    make(
      "div",
      { class: "tabs" },
      groups.map((each) => toggle("", each === group, () => openDeeds(figure, each), each)),
    ),
  );
}

function aim(figure, deed) {
  let chosen = deed.targets.slice(0, deed.least);
  const words = make("input", { maxlength: "40", "aria-label": "What you try", input: () => mark() });
  const send = button("primary", () => propose(), "Ask the GM");
  const targets = deed.targets.map((name) =>
    toggle("row", false, () => pick(name), wording({ label: name, detail: figure.ranges[name] })),
  );

  function pick(name) {
    chosen = chosen.includes(name)
      ? chosen.filter((each) => each !== name)
      : [...chosen, name].slice(-deed.most);
    mark();
  }

  function mark() {
    for (const [place, target] of targets.entries()) {
      target.setAttribute("aria-pressed", chosen.includes(deed.targets[place]));
    }
    send.disabled = chosen.length < deed.least || (deed.worded && !words.value.trim());
  }

  function propose() {
    send.disabled = true;
    sheet.close();
    tap("propose", { figure: figure.name, deed: deed.key, targets: chosen, words: words.value });
  }

  mark();
  fill(
    deed.label,
    text("p", "muted", deed.detail),
    deed.worded && words,
    targets.length &&
      text("h3", "", deed.most > 1 && deed.least ? `On whom? Up to ${deed.most}` : "On whom?"),
    make("div", { class: "options many list" }, targets),
    make(
      "div",
      { class: "pair" },
      button("", () => openDeeds(figure, deed.group), "Back"),
      send,
    ),
  );
}
