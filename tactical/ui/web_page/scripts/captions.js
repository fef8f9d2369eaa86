// The words for the present step, and where the battle stands. Text only ever becomes text nodes.

const EARLIER_STEPS = 3;

function showCaptions(box, reel, told) {
  if (told === 0) {
    box.replaceChildren(paragraphOf([["The fleets are in position.", "dim"]]));
    return;
  }
  const [latest, ...earlier] = reel.steps.slice(Math.max(0, told - 1 - EARLIER_STEPS), told).reverse();
  const faded = earlier.flatMap((step) => step.says.map(paragraphOf));
  for (const paragraph of faded) {
    paragraph.className = "earlier";
    paragraph.setAttribute("aria-hidden", true);
  }
  box.replaceChildren(...latest.says.map(paragraphOf), ...faded);
  box.scrollTop = 0;
}

function paragraphOf(spans) {
  const paragraph = document.createElement("p");
  for (const span of spans) {
    const words = paragraph.appendChild(document.createElement("span"));
    words.textContent = textOf(span);
    if (typeof span !== "string") words.className = span[1];
  }
  return paragraph;
}

function showStanding(standing, sides) {
  const [round, edge] = [standing.get("round"), standing.get("edge")];
  document.getElementById("round").textContent = round ? `Round ${round}` : "Before the battle";
  document.getElementById("phase").textContent = standing.get("phase");
  const holder = document.getElementById("edge");
  holder.textContent = edge === undefined ? "" : `Edge: ${sides[edge]}`;
  holder.className = edge === undefined ? "" : `side-${edge}`;
}

function showChance(chance) {
  const odds = document.getElementById("odds");
  odds.hidden = chance === undefined;
  odds.querySelector(".side-0").textContent = `${chance}%`;
  odds.querySelector(".side-1").textContent = `${100 - chance}%`;
}
