// Sets up the tabs, filters and dialogs. Their state is kept in the page's address, so that a
// reload or a shared link shows the same view.
"use strict";
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const query = () => new URLSearchParams(location.search);
  const target = () => document.getElementById(location.hash.slice(1));

  /** Return the address with these parameters replaced. An empty one is left out. */
  function addressWith(parameters, hash = location.hash) {
    const url = new URL(location);
    for (const [name, values] of Object.entries(parameters)) {
      url.searchParams.delete(name);
      for (const value of [values].flat().filter(Boolean)) url.searchParams.append(name, value);
    }
    url.hash = hash;
    return url;
  }

  function remember(parameters, hash) {
    const url = addressWith(parameters, hash);
    if (url.href !== location.href) history.replaceState(null, "", url);
  }

  /** Call `show` now, and after each move within the page: a link, Back or Forward. */
  function followAddress(show) {
    show();
    addEventListener("popstate", show);
  }

  function setUpTabs(list) {
    const tabs = all("[role=tab]", list);
    const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));
    const select = (chosen) => {
      for (const tab of tabs) {
        tab.setAttribute("aria-selected", tab === chosen);
        tab.tabIndex = tab === chosen ? 0 : -1;
        panelOf(tab).hidden = tab !== chosen;
      }
    };
    // The fragment names the tab. Once a link moves the fragment elsewhere, `tab` does.
    const choose = (tab) => {
      select(tab);
      remember({ tab: "" }, panelOf(tab).id);
    };
    for (const tab of tabs) {
      panelOf(tab).dataset.name = tab.textContent;
      tab.addEventListener("click", () => choose(tab));
    }
    list.addEventListener("keydown", (event) => {
      const at = tabs.indexOf(event.target);
      const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const tab = tabs.at(to % tabs.length);
      choose(tab);
      tab.focus();
    });
    const selected = () => tabs.find((tab) => tab.getAttribute("aria-selected") === "true");
    const keepSelected = () => {
      const panel = panelOf(selected());
      remember({ tab: selected() === tabs[0] || panel.contains(target()) ? "" : panel.id });
    };
    list.hidden = false;
    followAddress(() => {
      const linked = tabs.find((tab) => panelOf(tab).contains(target()));
      const named = tabs.find((tab) => panelOf(tab).id === query().get("tab"));
      select(linked ?? named ?? selected() ?? tabs[0]);
      keepSelected();
      if (linked) target().scrollIntoView();
    });
    addEventListener("input", keepSelected); // a filter moves the fragment to its list
  }

  function setUpFilters(form) {
    const RESULTS = { fail: ["fail", "known", "informative"], unexpected: ["fail"] };
    const fields = all("[name]", form);
    const values = () => Object.fromEntries(fields.map((field) => [field.name, field.value]));
    const adapters = all("th[data-adapter]").map((heading) => heading.dataset.adapter);
    const cases = all("table.cases tbody tr").map((row) => {
      const names = `${row.dataset.rules} ${row.dataset.terms}`.toLowerCase();
      return {
        row,
        names: names.split(" "),
        text: `${row.cells[0].textContent.toLowerCase()} ${names}`,
        statuses: all("td", row).map((cell) => cell.className),
      };
    });
    const known = new Set(cases.flatMap((each) => each.names));
    const chapterOf = (word) => word.match(/^([a-z]+)-\d+$/)?.[1];
    const chapters = new Set([...known].map(chapterOf).filter(Boolean));
    // A rule or a name such as row_number matches whole, or CSV-1 would find CSV-10.
    const isName = (word) => chapters.has(chapterOf(word)) || (word.includes("_") && known.has(word));

    const apply = () => {
      const { search, adapter, status, ...facets } = values();
      const words = search.toLowerCase().split(/\s+/).filter(Boolean);
      const wanted = RESULTS[status] ?? [status];
      let shown = 0;
      for (const { row, text, names, statuses } of cases) {
        const results = adapter ? [statuses[adapters.indexOf(adapter)] ?? "not-applicable"] : statuses;
        row.hidden = !(
          words.every((word) => (isName(word) ? names : text).includes(word)) &&
          Object.entries(facets).every(([name, value]) => !value || row.dataset[name] === value) &&
          (status
            ? results.some((result) => wanted.includes(result))
            : !adapter || results[0] !== "not-applicable")
        );
        shown += !row.hidden;
      }
      form.querySelector("output").textContent = `${shown} of ${cases.length} shown`;
    };
    const fill = () => {
      for (const field of fields) {
        const value = query().get(field.name) ?? "";
        // A link from another run may name what this one lacks. It then lists no case.
        if (field.options && ![...field.options].some((option) => option.value === value)) {
          field.add(new Option(value, value));
        }
        field.value = value;
      }
      apply();
    };
    form.autocomplete = "off"; // or the browser would restore the fields over the address
    form.addEventListener("input", () => {
      remember(values(), "cases");
      apply();
    });
    form.addEventListener("reset", () => {
      setTimeout(() => form.dispatchEvent(new Event("input", { bubbles: true })));
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    for (const link of all("a[href^='?']")) {
      onPlainClick(link, () => {
        const filters = new URLSearchParams(link.search);
        const chosen = Object.fromEntries(fields.map(({ name }) => [name, filters.get(name)]));
        history.pushState(null, "", addressWith(chosen, link.hash));
        dispatchEvent(new PopStateEvent("popstate"));
        target().scrollIntoView();
        target().querySelector(".scroll").focus({ preventScroll: true });
      });
    }
    form.hidden = false;
    followAddress(fill);
  }

  /** Take over a click, unless it asks for a new tab or window. */
  function onPlainClick(link, act) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      act();
    });
  }

  function setUpDetails(sections) {
    for (const details of sections) {
      details.addEventListener("toggle", () => {
        const isLeft = !details.open && details === target();
        remember({ open: all("details[id][open]").map(({ id }) => id) }, isLeft ? "" : undefined);
      });
    }
    followAddress(() => {
      const open = query().getAll("open");
      for (const details of sections) details.open = open.includes(details.id) || details === target();
    });
  }

  function setUpFailures(dialog) {
    const copyOf = (element) => element.cloneNode(true).childNodes;
    const show = () => {
      const failure = document.getElementById(query().get("show"));
      if (!failure?.matches(".failure")) return dialog.close();
      const [summary, body] = failure.children;
      dialog.querySelector("h3").replaceChildren(...copyOf(summary));
      dialog.lastElementChild.replaceChildren(...copyOf(body));
      all(".scroll", dialog).forEach((box) => widths.observe(box));
      dialog.showModal();
    };
    for (const link of all("a[href^='#failure/']")) {
      onPlainClick(link, () => {
        remember({ show: link.hash.slice(1) });
        show();
      });
    }
    dialog.addEventListener("close", () => dialog.open || remember({ show: "" }));
    followAddress(show);
  }

  // Says when a table has hidden columns, and keeps a focused link clear of the fixed row names.
  const widths = new ResizeObserver((entries) => {
    const measured = entries.map(({ target: box }) => ({
      box,
      overflows: box.scrollWidth > box.clientWidth + 1,
      names: box.querySelector("tr > *")?.offsetWidth ?? 0,
    }));
    requestAnimationFrame(() => {
      for (const { box, overflows, names } of measured) {
        box.classList.toggle("overflows", overflows);
        box.style.scrollPaddingLeft = `${names}px`;
      }
    });
  });

  all("[role=tablist]").forEach(setUpTabs);
  all("#filters").forEach(setUpFilters);
  setUpDetails(all("details[id]"));
  all("#failures dialog").forEach(setUpFailures);
  all(".scroll").forEach((box) => widths.observe(box));
})();
