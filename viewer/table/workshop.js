// What Streamlit's boxes lack: a text area that is heard while one types, going to a line, and taking the focus.

const yaml = () => document.querySelector(".st-key-yaml textarea");
const firstBox = () => document.querySelector(".st-key-form input");

function showLine(area, number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  // Long lines wrap, so the way to learn how far down a line lies is to lay out those above it.
  const above = Object.assign(area.cloneNode(), { value: area.value.slice(0, start) });
  above.style.cssText = `position: absolute; width: ${area.offsetWidth}px; height: 0; min-height: 0`;
  area.after(above);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  area.scrollTop = above.scrollHeight - area.clientHeight / 2;
  above.remove();
}

// Streamlit draws a box some time after it is asked to.
async function once(find, signal) {
  for (let tries = 0; tries < 200 && !signal.aborted; tries++) {
    const found = find();
    if (found) return found;
    await new Promise((go) => setTimeout(go, 50));
  }
}

// When the page is busy, Streamlit can miss the second of two quick changes, and put the first back in the box.
// No box here is ever meant to change by itself, so what was typed is put back before another key can arrive.
function keepWhatIsTyped(signal) {
  const typed = new Map();
  const note = ({ target: box, isTrusted }) => {
    if (!isTrusted || !box.matches("textarea, input[type=text]:not([role])")) return;
    // A box that is full turns a change down every time, and has to have the last word.
    typed.set(box, { value: box.value, caret: [box.selectionStart, box.selectionEnd], tries: 3 });
  };
  document.addEventListener("input", note, { signal, capture: true });
  const watch = new MutationObserver(() => {
    for (const [box, last] of typed) {
      if (!box.isConnected) typed.delete(box);
      if (!box.isConnected || box.value === last.value || last.tries-- <= 0) continue;
      // Past React's own setter, or it would not take this for a change.
      Reflect.set(Object.getPrototypeOf(box), "value", last.value, box);
      if (box === document.activeElement) box.setSelectionRange(...last.caret);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  watch.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["value"] });
  signal.addEventListener("abort", () => watch.disconnect());
}

export function start(_, { line, pause }) {
  const stop = new AbortController();
  const on = (name, listener) => document.addEventListener(name, listener, { signal: stop.signal });
  keepWhatIsTyped(stop.signal);
  let timer;
  on("input", ({ target }) => {
    if (!target.matches("textarea")) return;
    const apply = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true, cancelable: true });
    clearTimeout(timer);
    timer = setTimeout(() => target.dispatchEvent(apply), pause);
  });
  on("focusin", ({ target }) => {
    if (target === yaml()) target.spellcheck = false;
  });
  on("click", ({ target }) => {
    if (target.dataset.line && yaml()) showLine(yaml(), Number(target.dataset.line));
    if (!target.closest("[class*=st-key-more-] button")) return;
    const last = firstBox();
    once(() => firstBox() !== last && firstBox(), stop.signal).then((box) => box?.focus());
  });
  if (line) once(() => yaml()?.value && yaml(), stop.signal).then((area) => area && showLine(area, line));
  return () => stop.abort();
}
