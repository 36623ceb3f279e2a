// What is wrong with the page as it stands, for someone on a narrow phone or with a screen reader.
() => {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  const labels = (element) =>
    (element.getAttribute("aria-labelledby") ?? "").split(" ").map((id) => element.getRootNode().getElementById(id));
  const words = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim();
    if (!node.matches?.(":not([aria-hidden=true], [hidden])")) return "";
    return node.ariaLabel || node.alt || [...node.childNodes].map(words).join("") || node.title;
  };
  const isNamed = (element) =>
    [element, ...labels(element), ...(element.labels ?? [])].some((each) => each && words(each));

  const flaws = [];
  for (const element of within(document)) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const note = (flaw) => flaws.push(`${flaw}: ${element.outerHTML.slice(0, 200)}`);
    if (element.scrollWidth > element.clientWidth + 1) {
      const scrolls = ["auto", "scroll"].includes(getComputedStyle(element).overflowX);
      if (scrolls || element === document.documentElement) note("scrolls sideways");
    }
    if (element.closest("[aria-hidden=true], [inert]")) continue;
    if (element.matches("img:not([alt])")) note("has no alt");
    if (element.matches("button, a, input, canvas, [role=button], [role=img]")) {
      if (!isNamed(element)) note("has no name");
      const { left, right, width } = element.getBoundingClientRect();
      if (element.matches("button, a") && width > 1 && (left < -1 || right > innerWidth + 1)) note("is off the side");
    }
  }
  return flaws;
}
