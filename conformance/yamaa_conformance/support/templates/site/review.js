// Turns the form of review.html into a file and a link. It sends nothing itself.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  // GitHub refuses an address of about 8 KB, and its sign-in page encodes ours once more.
  const MAX_ADDRESS = 4000;

  const part = (name) => document.getElementById(`review-${name}`);
  const form = part("form");
  const { comment, reviewer } = form.elements;

  function answers() {
    const chosen = [...form.querySelectorAll("input[type=radio]:checked")];
    return Object.fromEntries(chosen.map((radio) => [radio.name, radio.value]));
  }

  const disagrees = () => Object.values(answers()).includes("disagree");

  function check() {
    const unexplained = disagrees() && !comment.value.trim();
    comment.required = disagrees();
    comment.setCustomValidity(unexplained ? "Say what is wrong, since you disagree." : "");
    reviewer.setCustomValidity(/[\p{L}\p{N}]/u.test(reviewer.value) ? "" : "Give your name.");
  }

  function asJson() {
    const review = {
      yamaa_review: 1,
      case: form.dataset.case,
      case_version: form.dataset.version,
      reviewer: reviewer.value.trim(),
      written: new Date().toISOString(),
      answers: answers(),
      comment: comment.value.trim(),
    };
    return `${JSON.stringify(review, null, 2)}\n`;
  }

  function offerFile(json) {
    part("save").href = `data:application/json;charset=utf-8,${encodeURIComponent(json)}`;
    part("save").download = `review-${form.dataset.case.replaceAll("/", "-")}.json`;
  }

  function offerDiscussion(title, body) {
    const address = (fields) =>
      `${form.dataset.repository.replace(/(\.git)?\/*$/, "")}/discussions/new?` +
      new URLSearchParams({ category: "general", title, ...fields });
    const fits = address({ body }).length <= MAX_ADDRESS;
    part("discuss").href = address(fits ? { body } : {});
    part("too-long").hidden = fits;
  }

  // The key holds the case's version, so that no answer carries over to a case that has changed.
  const draftKey = `yamaa-review ${form.dataset.case} ${form.dataset.version}`;

  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      part("kept").hidden = true; // the browser refuses storage, and the form works without it
    }
  }

  withStorage((storage) => {
    const draft = new URLSearchParams(storage.getItem(draftKey) ?? "");
    draft.forEach((value, name) => (form.elements[name].value = value));
    part("kept").hidden = false;
  });

  form.addEventListener("reset", () => {
    withStorage((storage) => storage.removeItem(draftKey));
    part("ready").hidden = true;
    setTimeout(check);
  });

  form.addEventListener("input", () => {
    withStorage((storage) => storage.setItem(draftKey, new URLSearchParams(new FormData(form))));
    part("ready").hidden = true; // what it offers no longer matches the form
    check();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(); // a browser may restore a form without an input event
    if (!form.reportValidity()) return;
    const json = asJson();
    const outcome = disagrees() ? "disagrees with" : "approves";
    const body = `This review ${outcome} the case. Only the block below is recorded.\n\n\`\`\`json\n${json}\`\`\`\n`;
    offerFile(json);
    if (part("discuss")) offerDiscussion(`Review of ${form.dataset.case}`, body);
    part("text").value = body;
    part("outcome").textContent = `Your review ${outcome} this case. Nothing has been sent yet.`;
    part("ready").hidden = false;
    part("outcome").focus();
  });

  part("text").addEventListener("focus", (event) => event.target.select());
});
