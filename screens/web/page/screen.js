// Shows each frame: its elements, its focus, and what it has to announce.
import { fit } from "./fit.js";
import { watchForMotion } from "./motion.js";
import { reconcile } from "./reconcile.js";

const [scene, dialog, announcements, unseenTitle] = [
  "scene",
  "dialog",
  "announcements",
  "unseen-title",
].map((id) => document.getElementById(id));
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");
const [WIDE_FROM, TALL_FROM] = [960, 560];

export function shape() {
  const { larger, low } = document.documentElement.dataset;
  // Lowered, the upright layout keeps the largest type.
  if (innerHeight > innerWidth || low === "true") return "upright";
  // Larger text always takes the layout with less in it.
  const roomy = innerWidth >= WIDE_FROM && innerHeight >= TALL_FROM;
  return roomy && larger !== "true" ? "wide" : "compact";
}

function announced(node) {
  return node.announced ? [node.text] : (node.children ?? []).flatMap(announced);
}

// What the zoo's colour changes in the theme.
function shade(shades) {
  const { style } = document.documentElement;
  style.cssText = "";
  for (const [name, colour] of Object.entries(shades)) style.setProperty(`--${name}`, colour);
}

export class Screen {
  frame = null;
  // The id that the session takes to have the focus.
  focus = "";
  // Where the visitor has moved it since, that no frame has yet agreed to.
  #unconfirmed = [];
  #told = [];

  get front() {
    return this.frame?.dialog ? dialog : scene;
  }

  targets() {
    return [...this.front.querySelectorAll(".target")];
  }

  element(id) {
    return this.targets().find((each) => each.dataset.target === id);
  }

  // Whether that is news to the session.
  lookAt(id) {
    if (!id || id === this.focus) return false;
    this.focus = id;
    this.#unconfirmed.push(id);
    return true;
  }

  show(frame) {
    const before = this.frame;
    const samePlace = before?.place === frame.place;
    const moves = samePlace && frame.motion && !wantsStillness.matches;
    const play = moves ? watchForMotion(scene) : null;
    this.frame = frame;
    document.title = unseenTitle.textContent = frame.title;
    document.documentElement.lang = frame.language;
    const { theme, shape, larger, low } = frame;
    Object.assign(document.documentElement.dataset, { theme, shape, larger, low });
    if (before?.colour !== frame.colour || before?.theme !== frame.theme) shade(frame.shades);
    const wasThere = this.element(frame.focus);
    if (!samePlace) scene.replaceChildren();
    reconcile(scene, [frame.scene]);
    reconcile(dialog, frame.dialog ? [frame.dialog] : []);
    dialog.hidden = !frame.dialog;
    dialog.setAttribute("aria-label", frame.dialog?.name ?? "");
    scene.inert = Boolean(frame.dialog);
    unseenTitle.hidden = Boolean(scene.querySelector("h1"));
    this.#linkGlossary();
    this.refit();
    if (!samePlace) scrollTo(0, 0);
    this.#moveFocus(before);
    // On a small screen, the button that an answer brings up may be below the fold.
    if (samePlace && !wasThere) this.element(frame.focus)?.scrollIntoView({ block: "nearest" });
    this.#announce();
    if (frame.saying && frame.saying[0] !== before?.saying?.[0]) {
      this.front.querySelector("mark, .target.lit")?.scrollIntoView({ block: "nearest" });
    }
    play?.();
  }

  refit() {
    fit(scene);
    fit(dialog);
  }

  #linkGlossary() {
    for (const word of scene.querySelectorAll("dfn")) {
      word.dataset.target = this.element(word.dataset.explains) ? word.dataset.explains : "words";
    }
  }

  #moveFocus(before) {
    const { focus, showing } = this.frame;
    const active = document.activeElement;
    const lost = !this.front.contains(active);
    const typing = active instanceof HTMLInputElement && before?.showing === showing;
    // A frame that was already on its way must not pull the focus back.
    const answered = this.#unconfirmed.splice(0, this.#unconfirmed.indexOf(focus) + 1).length;
    const moved = focus !== before?.focus && !(answered && this.#unconfirmed.length);
    if (lost || (!typing && (moved || showing !== before?.showing))) {
      this.focus = focus;
      this.#unconfirmed = [];
      this.element(focus)?.focus({
        preventScroll: document.body.classList.contains("pointing") || lost,
      });
    }
  }

  #announce() {
    const { dialog: asked, scene: page } = this.frame;
    const sentences = announced(asked ?? page);
    const fresh = sentences.filter((each) => !this.#told.includes(each));
    this.#told = sentences;
    if (fresh.length) announcements.textContent = fresh.join(" ");
  }
}
