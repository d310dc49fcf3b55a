(() => {
  const figure = document.currentScript.parentElement;
  const input = figure.querySelector("input");
  const frames = [...figure.querySelectorAll("template")];
  const panels = figure.querySelector(".supnet-panels");
  const first = [...panels.children];
  const copy = (panel) => (panel.matches("data") ? first[panel.value] : panel).cloneNode(true);
  const show = () => {
    const frame = frames[input.value];
    panels.replaceChildren(...[...frame.content.children].map(copy));
    figure.querySelector("output").textContent = frame.dataset.value;
    input.setAttribute("aria-valuetext", frame.dataset.value);
  };
  const asked = new URLSearchParams(location.search).get(input.name);
  const position = frames.findIndex((frame) => frame.dataset.value === asked);
  if (position >= 0) input.value = position;
  show();
  input.addEventListener("input", show);
  input.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set(input.name, frames[input.value].dataset.value);
    history.replaceState(null, "", address);
  });
})();
