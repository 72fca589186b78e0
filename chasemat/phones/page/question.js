// The open question: its options, or a roll by one tap or by real dice.

import { tap } from "./link.js";
import { button, glyph, make, redraw, say, text, toggle, wording } from "./parts.js";

// Milliseconds for which a new question ignores taps, or the second of a double tap would answer it.
const SETTLING = 450;
const MOST_FACE_BUTTONS = 20;

// "tap", "faces" or "total". It lasts from roll to roll, and is kept with the page so that it outlasts a reload.
let entry = history.state?.entry ?? "tap";

export function drawQuestion(question) {
  const controls = make("fieldset", { name: question.id, disabled: "", "aria-labelledby": "asked" });
  const heading = make("h2", { id: "asked", dir: "auto", tabindex: "-1" }, question.heading);

  async function answer(type, fields) {
    if (controls.disabled) return;
    controls.disabled = true;
    controls.disabled = await tap(type, { question: question.id, ...fields });
  }

  if (question.dice) {
    const terms = question.lines.map((line) => make("p", { class: "row terms" }, wording(line)));
    controls.append(
      ...terms,
      roller(question.dice, (fields) => answer("throw", fields)),
    );
  } else {
    const options = question.lines.map((line, option) => {
      const choose = () => answer("choose", { option });
      return line.on ? toggle("row", true, choose, wording(line)) : button("row", choose, wording(line));
    });
    controls.append(make("div", { class: options.length > 4 ? "options many" : "options" }, options));
  }
  setTimeout(() => {
    controls.disabled = false;
  }, SETTLING);
  setTimeout(() => {
    heading.focus({ preventScroll: true });
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  });
  return [heading, controls];
}

function roller(dice, send) {
  const area = make("div", { class: "roller" });
  const ways = { tap: "Tap to roll", faces: "Real dice", ...(dice.bonus !== null && { total: "Total" }) };

  function draw() {
    const way = entry in ways ? entry : "faces";
    const pick = (name) => () => {
      entry = name;
      history.replaceState({ ...history.state, entry }, "");
      draw();
    };
    redraw(area, way, () => [
      way === "tap" && rollButton(dice, send),
      way === "faces" && facePad(dice, send),
      way === "total" &&
        numberPad(
          dice.bonus === "+0" ? "Your total" : `Your total, with the ${dice.bonus} in it`,
          (total) => send({ total }),
          true,
        ),
      make(
        "div",
        { class: "tabs" },
        Object.entries(ways).map(([name, label]) => toggle("", name === way, pick(name), label)),
      ),
    ]);
  }
  draw();
  return area;
}

const rollButton = ({ count, sides }, send) =>
  button("primary roll", () => send({}), glyph("die"), `Roll ${count > 1 ? count : "a "}d${sides}`);

function facePad({ sides, count, least }, send) {
  const faces = [];
  const slots = make("output", { class: "dice", "aria-label": "Your dice" });
  const back = button("", () => change(() => faces.pop()), glyph("left"));
  const done = button("primary", () => send({ faces }), "Send");
  back.setAttribute("aria-label", "Take one back");

  function change(how) {
    how();
    slots.replaceChildren(
      ...Array.from({ length: count }, (_, place) =>
        make("span", { class: place < faces.length ? "die" : "die empty" }, `${faces[place] ?? ""} `),
      ),
    );
    back.disabled = !faces.length;
    done.disabled = faces.length < least;
  }

  function add(face) {
    if (face < 1 || face > sides) say(`A d${sides} has no ${face}.`, true);
    else if (count === 1) send({ faces: [face] });
    else change(() => faces.length < count && faces.push(face));
  }

  change(() => {});
  const keys =
    sides > MOST_FACE_BUTTONS
      ? numberPad(`What the d${sides} shows`, (face) => add(face || sides))
      : make(
          "div",
          { class: sides % 6 ? "keys" : "keys six" },
          Array.from({ length: sides }, (_, n) => button("", () => add(n + 1), `${n + 1}`)),
        );
  return count === 1 ? [keys] : [make("div", { class: "entered" }, slots, back, done), keys];
}

// The page has its own keys, as a phone's keyboard would cover the question.
function numberPad(label, enter, signed = false) {
  let typed = "";
  const shown = make("output", { class: "typed" });
  const done = button("primary", () => finish(), "Enter");
  const back = button("", () => set(typed.slice(0, -1)), glyph("left"));
  back.setAttribute("aria-label", "Take one back");

  function set(digits) {
    if (digits.replace("-", "").length <= (signed ? 2 : 3)) typed = digits;
    shown.textContent = typed;
    done.disabled = !/\d/.test(typed);
  }

  function finish() {
    const number = Number(typed);
    set("");
    enter(number);
  }

  set("");
  const digits = [..."1234567890"].map((digit) => button("", () => set(typed + digit), digit));
  const minus = button("", () => set(typed.startsWith("-") ? typed.slice(1) : `-${typed}`), "−");
  return make(
    "div",
    { class: "pad" },
    text("small", "", label),
    make("div", { class: "entered" }, shown, signed && minus, back, done),
    make("div", { class: "keys" }, digits),
  );
}
