// Shows the pages in view first, then proofs the rest. Text from a game only ever goes in as textContent.

const SETTINGS = ["material", "paper", "ink", "players", "seed"];
// Cards that are proofed at a time in the background: few, so that a save never waits long for its turn.
const SLICE = 18;
const MOST_LISTED = 100;
const DPI = Math.round(96 * Math.min(2, Math.max(1.5, devicePixelRatio)));

const byId = (id) => document.getElementById(id);
const sheet = byId("pages");
const view = new URLSearchParams(location.search);

// Each refresh is a round; an older one gives up when it sees that a newer has begun.
let round = 0;
// For each page's box: what the server said of it, and in which round.
const known = new WeakMap();
const inView = new Set();

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function address(path, more = {}) {
  return `${path}?${new URLSearchParams({ ...Object.fromEntries(view), ...more })}`;
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) {
      inView.add(target);
      draw(target);
    } else {
      inView.delete(target);
    }
  }
});

// The old picture stays until the new one is there, so nothing flickers.
async function draw(box) {
  const page = known.get(box);
  if (!page || box.dataset.wanted === page.id) return;
  box.dataset.wanted = page.id;
  const picture = Object.assign(new Image(), { alt: `Page ${page.index + 1}` });
  picture.src = address("/picture", { id: page.id, index: page.index, dpi: DPI });
  const loaded = await new Promise((resolve) => {
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
  });
  if (box.dataset.wanted !== page.id) return;
  if (!loaded) return void delete box.dataset.wanted;
  box.querySelector("img")?.remove();
  box.prepend(picture);
  box.dataset.shown = page.id;
}

function resize(box, { width, height, bleed }) {
  box.style.width = `${width + 2 * bleed}mm`;
  box.style.aspectRatio = `${width + 2 * bleed} / ${height + 2 * bleed}`;
}

function outline(className, page, [left, top, width, height]) {
  const [across, down] = [page.width, page.height].map((side) => (mm) => `${(100 * mm) / (side + 2 * page.bleed)}%`);
  const box = element("div", className);
  Object.assign(box.style, {
    left: across(left + page.bleed),
    top: down(top + page.bleed),
    width: across(width),
    height: down(height),
  });
  return box;
}

// Boxes are kept from one round to the next, and so is the scroll position.
function showPages({ count, pages }) {
  while (sheet.children.length > count) {
    inView.delete(sheet.lastChild);
    watcher.unobserve(sheet.lastChild);
    sheet.lastChild.remove();
  }
  while (sheet.children.length < count && pages.length > 0) {
    const box = element("div", "page");
    box.dataset.index = sheet.children.length;
    resize(box, pages[0]);
    watcher.observe(sheet.appendChild(box));
  }
  for (const page of pages) {
    const box = sheet.children[page.index];
    const { width, height, safe } = page;
    known.set(box, { ...page, round });
    resize(box, page);
    box.querySelectorAll("div").forEach((old) => old.remove());
    box.append(
      outline("trim", page, [0, 0, width, height]),
      outline("safe", page, [safe, safe, width - 2 * safe, height - 2 * safe]),
    );
    for (const { severity, area, message } of page.findings.filter((found) => found.severity !== "note")) {
      box.append(Object.assign(outline(`mark ${severity}`, page, area), { title: message }));
    }
    if (inView.has(box)) draw(box);
  }
}

function showFindings(findings) {
  const rank = (found) => ["error", "warning", "note"].indexOf(found.severity);
  const listed = [...findings.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_LISTED);
  const panel = byId("findings");
  const key = JSON.stringify([listed, findings.size]);
  if (panel.key === key) return;
  const items = listed.map(({ severity, text, page }) => {
    const [headline, ...source] = text.split("\n");
    const summary = element("summary", "", headline);
    if (page !== undefined) {
      const button = summary.appendChild(element("button", "", "Show"));
      button.onclick = () => sheet.children[page]?.scrollIntoView();
    }
    const item = Object.assign(element("details", severity), { open: severity === "error" });
    item.append(summary, element("pre", "", source.join("\n")));
    return item;
  });
  if (findings.size > listed.length) items.push(element("p", "", `… and ${findings.size - listed.length} more`));
  panel.replaceChildren(...items);
  Object.assign(panel, { key, hidden: items.length === 0 });
}

function offer(id, choices, chosen) {
  const [select, key] = [byId(id), JSON.stringify(choices)];
  if (select.key !== key) select.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
  Object.assign(select, { key, value: chosen });
}

function showControls({ title, materials, material, papers, paper, ink, players, party, seed }) {
  document.title = `${title} · Deckle`;
  byId("title").textContent = title;
  offer("material", materials.map(({ id, kind, title }) => [id, `${title} (${kind})`]), material);
  offer("paper", [...new Set([...papers, paper])].map((name) => [name, name]), paper);
  offer("ink", ["color", "light", "mono"].map((name) => [name, name]), ink);
  Object.assign(byId("players"), { min: party?.start ?? 1, max: party?.end ?? "", placeholder: players ?? "auto" });
  byId("seed").placeholder = seed ?? "none";
}

function span(boxes) {
  const indices = [...boxes].map((box) => Number(box.dataset.index));
  return { from: Math.min(...indices), to: Math.max(...indices) + 1 };
}

// The next pages that this round lacks: those in view, or else the first few.
function lacking() {
  const lacks = (box) => known.get(box)?.round !== round;
  const seen = [...inView].filter(lacks);
  if (seen.length > 0) return span(seen);
  const from = [...sheet.children].findIndex(lacks);
  return from < 0 ? null : { from, to: from + SLICE };
}

async function refresh() {
  const mine = ++round;
  const findings = new Map();
  const status = byId("status");
  byId("pdf").href = address("/pdf");
  status.value = "Working…";
  let [stale, requests] = [false, 0];
  for (let range = lacking() ?? { from: 0, to: SLICE }; range && !stale; range = lacking()) {
    const reply = await (await fetch(address("/pages", range))).json();
    if (mine !== round) return;
    requests += 1;
    stale = Boolean(reply.stale);
    sheet.classList.toggle("stale", stale);
    if (reply.controls) showControls(reply.controls);
    if (!stale || sheet.children.length === 0) showPages(reply);
    for (const found of reply.diagnostics) {
      const page = reply.pages.find((page) => page.findings.some(({ message }) => message === found.message));
      findings.set(found.text, { ...found, page: page?.index });
    }
    showFindings(findings);
    // Pictures of what is in view go before the rest of a deck.
    if (requests === 1 && !stale && lacking()) await new Promise((resolve) => setTimeout(resolve, 250));
    if (mine !== round) return;
  }
  const errors = [...findings.values()].filter((found) => found.severity === "error").length;
  const problems = `${errors} error${errors === 1 ? "" : "s"}`;
  status.value = stale && sheet.children.length > 0 ? "Last good pages" : errors > 0 ? problems : "Up to date";
  // Proofing a long deck pushes the cards in view out of the server's caches, and the next save will want them.
  if (!stale && requests > 2 && inView.size > 0) await fetch(address("/pages", span(inView)));
}

function update() {
  refresh().catch(() => (byId("status").value = "Not connected"));
}

for (const name of SETTINGS) {
  const control = byId(name);
  control.value = view.get(name) ?? "";
  control.onchange = () => {
    view.set(name, control.value);
    history.replaceState(null, "", address("/"));
    if (name === "material") showPages({ count: 0, pages: [] });
    update();
  };
}
byId("guides").onchange = ({ target }) => sheet.classList.toggle("guides", target.checked);
sheet.classList.toggle("guides", byId("guides").checked);

for (let since = ""; ; ) {
  try {
    const { edition } = await (await fetch(`/changes?since=${since}`)).json();
    if (edition !== since) update();
    since = edition;
  } catch {
    byId("status").value = "Not connected";
    since = "";
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
