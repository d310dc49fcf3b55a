(() => {
  const figure = document.currentScript.parentElement;
  const input = figure.querySelector("input");
  const frames = [...figure.querySelectorAll("template")];
  const show = () => {
    const frame = frames[input.value];
    figure.querySelector(".supnet-panels").replaceChildren(frame.content.cloneNode(true));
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
