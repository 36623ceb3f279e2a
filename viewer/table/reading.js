// What there is to read: how to join, the rules and the log.
import { el } from "./dom.js";

export function invitation({ code, address, qr }) {
  const table = el(
    "a",
    { href: `/room?code=${code}&table=1`, target: "_blank" },
    "Open a table screen, with no secrets, for the TV",
  );
  const how = address
    ? ["On the same Wi-Fi, scan this, or open ", el("b", {}, address.replace("http://", "")), " and type the code."]
    : ["Phones cannot join yet. To let them in, stop partydeck and start it again with ",
       el("code", {}, "partydeck play --lan"), ". This room will be waiting."];
  return el(
    ".invitation",
    {},
    qr && el("img", { src: qr, alt: `A QR code that opens room ${code}` }),
    el("", {}, el("small", {}, "Room code"), el("p.code", {}, code), el("p", {}, how), table),
  );
}

export function rulebook(sections) {
  return sections.map(([heading, passages]) => [
    el("h3", {}, heading),
    passages.map(({ title, text, items }) => [
      title && el("h4", {}, title),
      text && el("p", {}, text),
      items && el("ul", {}, items.map((item) => el("li", {}, item))),
    ]),
  ]).flat(3);
}

export const latestFirst = (log = []) => [...log].reverse();
export const logLine = ([, line]) => el("li", {}, line.text);
