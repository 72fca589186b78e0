// The link to chasemat: long polling for whole snapshots, and taps that are safe to send again.

import { say, write } from "./parts.js";

const POLL_PATIENCE = 28_000; // milliseconds. The server answers within 20 seconds.
const PATIENCE = 6000;
const TAP_TRIES = 8;
const LOST = "No link to the GM's computer. Trying again…";
const MOVED = "This address has been changed. Scan the code on the TV again.";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Plain HTTP has no crypto.randomUUID.
const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

function ownToken() {
  try {
    if (!localStorage.getItem("chasemat")) localStorage.setItem("chasemat", randomHex());
    return localStorage.getItem("chasemat");
  } catch {
    return randomHex(); // Storage is forbidden, so the seat lasts until the page is closed.
  }
}

const token = ownToken();

// The time limit covers the body too, since a connection can die halfway through it.
async function ask(path, { body, patience = PATIENCE, control = new AbortController() } = {}) {
  const timer = setTimeout(() => control.abort(), patience);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: control.signal,
    });
    const bytes = await response.arrayBuffer();
    const json = () => JSON.parse(new TextDecoder().decode(bytes));
    return { status: response.status, version: response.headers.get("Chasemat-Version"), bytes, json };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

export async function follow(show) {
  let since = "";
  let control;
  let woken;
  const wake = () => {
    woken = true;
    control?.abort();
  };
  // A phone that has slept has a request that looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);

  for (;;) {
    [control, woken] = [new AbortController(), false];
    const reply = await ask(`state?since=${since}`, { control, patience: since ? POLL_PATIENCE : PATIENCE });
    if (reply.status === 200) {
      since = reply.version;
      write("trouble", "");
      show(reply.json());
    } else if (reply.status !== 204) {
      // One failure may be only a connection that was closed, so the first retry is silent.
      if (!since && !woken) {
        write("trouble", reply.status === 404 ? MOVED : LOST);
        await pause(reply.status === 404 ? 5000 : 1000);
      } else if (reply.status === 429) {
        await pause(2000);
      }
      since = "";
    }
  }
}

async function post(path, body) {
  for (let failures = 0; failures < TAP_TRIES; ) {
    const reply = await ask(path, { body });
    if (reply.status === 200) {
      const { state, words } = reply.json();
      say(words, state === "refused");
      if (state !== "waiting") return state === "done";
    } else if (reply.status >= 400 && reply.status < 500) {
      say(reply.status === 429 ? "That was too many taps at once. Try again." : "That was refused.", true);
      return false;
    } else {
      failures += 1;
      say("Sending…");
      await pause(250 * failures);
    }
  }
  say("That may not have arrived. Look at the TV before you try again.", true);
  return false;
}

// These resolve to whether it was done. A retry has the same id, so it cannot act twice.
export const tap = (type, fields) => post("tap", { type, id: randomHex(), ...fields });
export const join = (names) => post("join", { names });

export async function picture() {
  const reply = await ask("scene", { patience: POLL_PATIENCE });
  return reply.status === 200 ? new Blob([reply.bytes], { type: "image/jpeg" }) : null;
}
