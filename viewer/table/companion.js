// The timer and the dice, for people at the printed board.
import { makeClock } from "./clock.js";
import { die } from "./dice.js";
import { addStyles, el } from "./dom.js";
import { muteButton, play } from "./sound.js";

export async function start(root, { seconds, dice }) {
  await addStyles(root, "base", "companion");
  const said = el("p.unseen", { "aria-live": "assertive" });
  const clock = makeClock(() => {
    play("buzzer");
    said.textContent = "Time is up.";
    starter.textContent = "Start the timer";
  });
  const starter = el("button.main", { onclick: () => run(starter.textContent !== "Reset") });

  function run(running) {
    clock.set([seconds, seconds, running]);
    starter.textContent = running ? "Reset" : "Start the timer";
    said.textContent = "";
    if (running) play("go");
  }

  const tray = el(".dice", {}, die(dice[0], dice[0]));
  function roll(sides) {
    const rolled = 1 + Math.floor(Math.random() * sides);
    tray.replaceChildren(die(rolled, sides));
    said.textContent = `A roll of ${rolled}.`;
    play("dice");
  }

  const rollers = dice.map((sides) => el("button.main", { onclick: () => roll(sides) }, `Roll 1–${sides}`));
  const element = el(
    ".companion",
    {},
    el("section", { "aria-label": "Timer" }, clock.element, starter, muteButton()),
    el("section", { "aria-label": "Dice" }, tray, rollers),
    said,
  );
  root.append(element);
  run(false);
  return () => (clock.set(null), element.remove());
}
