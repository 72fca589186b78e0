// Shows each snapshot: joining, the scene, the player's figures and their question.

import { closeDeedsUnless, openDeeds } from "./deeds.js";
import { follow, join, picture, tap } from "./link.js";
import { button, byId, glyph, make, redraw, say, text, toggle, write } from "./parts.js";
import { drawQuestion } from "./question.js";

let latest;
let picking = false; // a player who has a seat is picking other figures

function show(snapshot) {
  if (snapshot.note && snapshot.note !== latest?.note && latest) say(snapshot.note);
  if (snapshot.wants.length) picking = false;
  latest = snapshot;
  const { names, phone, yours, wants, question } = snapshot;
  const isAsked = (figure) => figure.name === question?.figure;
  const figures = [...snapshot.figures].sort((one, other) => isAsked(other) - isAsked(one));
  const absent = !yours.some((name) => names.includes(name));
  const joining = picking || absent || wants.length > 0;
  const scene = picking ? null : snapshot.scene;

  document.title = question ? "Your turn – chasemat" : "chasemat";
  write("title", scene?.title ?? "chasemat");
  write("round", scene?.round ?? "");
  write("caption", scene?.caption ?? "");
  write("gap", scene?.gap ?? "");
  write("turn", question ? "" : (scene?.turn ?? ""));
  byId("stage").hidden = !scene;
  if (!scene) fillScreen(false);
  showPicture(scene?.picture);
  redraw(byId("joining"), joining && [names, phone, yours, wants, picking], () => drawJoining(snapshot));
  redraw(byId("news"), scene && [scene.card, scene.ending, scene.standing, scene.odds], () =>
    drawNews(scene),
  );
  redraw(byId("figures"), scene && figures, () => figures.map(drawFigure));
  redraw(byId("story"), scene?.story.length && scene.story, () => drawStory(scene.story));
  redraw(byId("seat"), !joining && [phone], () =>
    button("plain", () => pick(true), `Phone ${phone}: change figures`),
  );
  redraw(byId("question"), question, () => drawQuestion(question));
  closeDeedsUnless(figures);
}

function pick(on) {
  picking = on;
  show(latest);
}

const notice = (title, words, ...more) =>
  make(
    "div",
    { class: "notice" },
    make("img", { src: "icon.svg", alt: "", width: "96", height: "96" }),
    text("h2", "", title),
    text("p", "muted", words),
    more,
  );

function drawJoining({ names, phone, yours, wants }) {
  if (wants.length) {
    const asked = `You are phone ${phone}, and have asked for ${wants.join(", ")}.`;
    return notice(
      "Waiting for the GM",
      asked,
      button("", () => join([]), "Pick again"),
    );
  }
  if (!names.length) {
    return notice(
      "Nothing to see just now",
      yours.length ? "Your seat is kept." : "The chase will show here.",
    );
  }
  const chosen = new Set(yours.filter((name) => names.includes(name)));
  const ask = button("primary", () => join([...chosen]).then(() => pick(false)), "Ask to join");
  ask.disabled = !chosen.size;
  const rows = names.map((name) => {
    const change = () => {
      if (!chosen.delete(name)) chosen.add(name);
      row.setAttribute("aria-pressed", chosen.has(name));
      ask.disabled = !chosen.size;
    };
    const row = toggle("row name", chosen.has(name), change, text("strong", "words", name), glyph("tick"));
    return row;
  });
  const gone = yours.length && !chosen.size ? `This chase has no ${yours.join(" or ")}. ` : "";
  return [
    text("h2", "", "Who do you play?"),
    text("p", "muted", `${gone}Pick one figure, or several.`),
    make("div", { class: "options" }, rows),
    make("div", { class: "pair" }, picking && button("", () => pick(false), "Back"), ask),
  ];
}

function drawNews({ card, ending, standing, odds }) {
  const [headline, ...fates] = ending;
  return [
    headline &&
      make(
        "div",
        { class: "ending", role: "status" },
        text("h2", "", headline),
        fates.map((f) => text("p", "", f)),
      ),
    card &&
      make(
        "div",
        { class: "card" },
        text("small", "", card.holder),
        text("h2", "", card.title),
        text("p", "", card.text),
        card.stakes.map((line) => text("strong", "", line)),
      ),
    standing.map((line, place) => text("p", place ? "muted" : "odds", line)),
    odds.map((line) => text("p", "odds", line)),
  ];
}

function drawFigure(figure) {
  const { name, hp, thrown, intents, deeds, proposed } = figure;
  const panel = make(
    "section",
    { class: "figure", "aria-label": name },
    make(
      "div",
      { class: "head" },
      make("img", { src: figure.token, alt: "", width: "72", height: "72" }),
      make("div", { class: "words" }, text("h2", "", name), text("p", "", figure.gap)),
      hp &&
        make(
          "p",
          { class: 2 * hp[0] > hp[1] ? "hp good" : "hp bad" },
          make("b", {}, `${hp[0]} `),
          make("small", {}, `of ${hp[1]} hp`),
        ),
    ),
    figure.lines.length &&
      make(
        "ul",
        { class: "chips" },
        figure.lines.map((line) => text("li", "", line)),
      ),
    thrown &&
      make(
        "p",
        { class: `dice thrown ${thrown.tone}` },
        thrown.faces.map((face) => make("span", { class: "die" }, `${face} `)),
        text("span", "", thrown.result || thrown.name),
      ),
    intents.length && text("h3", "", "Next turn"),
    intents.length &&
      make(
        "div",
        { class: "intents" },
        intents.map(({ value, label, chosen, glyph: shape }) =>
          toggle("", chosen, () => tap("intend", { figure: name, intent: value }), glyph(shape), label),
        ),
      ),
    proposed
      ? make(
          "div",
          { class: "proposed" },
          text("p", "words", `With the GM: ${proposed}`),
          button("", () => tap("withdraw", { figure: name }), "Take back"),
        )
      : deeds.length && button("", () => openDeeds(figure), glyph("star"), "Try a deed…"),
    text("small", "muted", figure.numbers),
  );
  panel.style.setProperty("--own", figure.color);
  return panel;
}

const drawStory = (story) => [text("h3", "", "This round"), story.map((line) => text("p", "", line))];

let wanted;

async function showPicture(name) {
  if (name === wanted) return;
  wanted = name;
  const image = byId("picture");
  const blob = name && (await picture());
  if (name !== wanted) return;
  if (name && !blob) {
    wanted = undefined;
    setTimeout(() => showPicture(latest.scene?.picture), 2000);
    return;
  }
  URL.revokeObjectURL(image.src);
  if (blob) image.src = URL.createObjectURL(blob);
  else image.removeAttribute("src");
}

// An iPhone has no full screen for a page, so the style sheet does the filling.
function fillScreen(on) {
  document.body.classList.toggle("filled", on);
  byId("view").setAttribute("aria-pressed", on);
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

byId("view").addEventListener("click", () => fillScreen(!document.body.classList.contains("filled")));
document.addEventListener("fullscreenchange", () => document.fullscreenElement || fillScreen(false));
follow(show);
