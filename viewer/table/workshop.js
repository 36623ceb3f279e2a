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

export function start(_, { line, pause }) {
  const stop = new AbortController();
  const on = (name, listener) => document.addEventListener(name, listener, { signal: stop.signal });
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
