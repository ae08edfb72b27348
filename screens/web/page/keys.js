// Keys, and text typed or pasted into a field.
const NAMES = {
  Enter: "enter",
  " ": "space",
  Escape: "escape",
  Backspace: "backspace",
  Home: "home",
  PageUp: "pageup",
  PageDown: "pagedown",
  "?": "question_mark",
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAVE_A_FIELD = ["Enter", "Escape", "PageUp", "PageDown", "ArrowUp", "ArrowDown"];

// AltGr, and Option on a Mac, type letters.
export const isShortcut = (event) =>
  /^(F\d+|Browser.*|ContextMenu)$/.test(event.key) ||
  event.metaKey ||
  (event.ctrlKey && !event.altKey && !event.getModifierState("AltGraph")) ||
  (event.altKey && event.key.length > 1);

// Straight ahead beats near but aside.
function nextTowards([across, down], start, targets) {
  const here = start.getBoundingClientRect();
  const distance = (target) => {
    const there = target.getBoundingClientRect();
    const xGap = Math.max(there.left - here.right, here.left - there.right, 0);
    const yGap = Math.max(there.top - here.bottom, here.top - there.bottom, 0);
    const dx = there.x + there.width / 2 - here.x - here.width / 2;
    const dy = there.y + there.height / 2 - here.y - here.height / 2;
    const ahead = dx * across + dy * down;
    if (!there.width || ahead < (across ? here.width : here.height) / 2) return Infinity;
    return across ? xGap + yGap * 10 + Math.abs(dy) / 100 : yGap * 4 + xGap + Math.abs(dx) / 100;
  };
  const ranked = targets.map((target) => [distance(target), target]).sort(([a], [b]) => a - b);
  return ranked.find(([far]) => far < Infinity)?.[1];
}

export function listenToKeys(screen, send) {
  const tellFocus = () => {
    const id = document.activeElement?.dataset?.target;
    if (screen.lookAt(id)) send("focus", id);
  };
  addEventListener("focusin", tellFocus);

  addEventListener("keydown", (event) => {
    if (!screen.frame || !event.key || event.isComposing || isShortcut(event)) return;
    const inField = event.target instanceof HTMLInputElement;
    if (inField && !LEAVE_A_FIELD.includes(event.key)) return;
    document.body.classList.remove("pointing");
    const character = [...event.key].length === 1 ? event.key : null;
    if (ARROWS[event.key] && !event.target.classList.contains("scrolls")) {
      const start = screen.element(screen.focus);
      if (start) nextTowards(ARROWS[event.key], start, screen.targets())?.focus();
      send("slide", "");
    } else if (NAMES[event.key] || character) {
      send("key", NAMES[event.key] ?? character, character, event.repeat);
    } else {
      return;
    }
    event.preventDefault();
  });
  // Firefox presses a button when the space bar comes up, whatever was done as it went down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.tagName === "BUTTON") event.preventDefault();
  });

  const write = (field) => {
    field.unconfirmed.push(field.value);
    send("write", field.dataset.target, field.value);
  };
  addEventListener("input", ({ target }) => target.unconfirmed && write(target));
  addEventListener("paste", (event) => {
    const field = screen.targets().find((each) => each instanceof HTMLInputElement);
    const pasted = event.clipboardData.getData("text");
    // The PIN pad has no field, and takes its digits as keys.
    for (const digit of (!field && pasted.trim().match(/^\d{4,12}$/)?.[0]) || "") {
      send("key", digit, digit, false);
    }
    if (!field || event.target === field) return;
    event.preventDefault();
    field.value = (field.value + pasted).slice(0, field.maxLength);
    write(field);
  });
}
