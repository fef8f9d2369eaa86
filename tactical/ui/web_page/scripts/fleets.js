// A card for each ship: its hull, its shield, its deck plan and what it has lost.

const LOW_HULL = 35;

class Fleets {
  constructor(panel, template, pick) {
    this.sections = [...panel.querySelectorAll("section")];
    this.template = template;
    this.pick = pick;
    this.cards = new Map();
  }

  show(scene, followed) {
    this.sections.forEach((section, side) => {
      section.querySelector(".score").textContent = `score ${scene.standing.get("scores")[side]}`;
    });
    for (const [id, card] of this.cards) card.item.hidden = !scene.builds.has(id);
    for (const [id, build] of scene.builds) {
      const card = this.cards.get(id) ?? this.add(id, build.side);
      const [condition, speed] = [scene.conditions.get(id), scene.counters.get(id)?.speed];
      card.button.setAttribute("aria-pressed", id === followed);
      if (card.build !== build) showBuild(card.button, build);
      if (card.build !== build || card.condition !== condition || card.speed !== speed) {
        showCondition(card.button, condition, speed);
      }
      Object.assign(card, { build, condition, speed });
    }
  }

  add(id, side) {
    const item = this.template.content.firstElementChild.cloneNode(true);
    const card = { item, button: item.querySelector("button") };
    card.button.addEventListener("click", () => this.pick(id));
    this.sections[side].querySelector("ul").append(item);
    this.cards.set(id, card);
    return card;
  }
}

// The plan lies with its bow to the right.
function showBuild(card, { name, hull, arms, plan }) {
  card.querySelector(".name").textContent = name;
  card.querySelector(".hull").textContent = hull;
  card.querySelector(".arms").textContent = arms ? `Armed with ${arms}.` : "No weapons to be seen.";
  const drawing = card.querySelector(".plan");
  const length = Math.max(1, ...plan.map(([, , aft]) => aft));
  const halfBeam = Math.max(1, ...plan.map(([column]) => Math.abs(column))) + 0.5;
  drawing.setAttribute("viewBox", `0 ${-halfBeam} ${length} ${2 * halfBeam}`);
  drawing.replaceChildren(
    ...plan.map(([column, fore, aft]) => {
      const room = document.createElementNS(drawing.namespaceURI, "rect");
      const place = { x: length - aft, y: column - 0.5, width: aft - fore, height: 1 };
      for (const [attribute, value] of Object.entries(place)) room.setAttribute(attribute, value);
      return room;
    }),
  );
}

function showCondition(card, { fate, hull, shield, craft, losses, rooms }, speed) {
  const plain = craft > 1 ? [`${craft} craft`, `speed ${speed}`] : [`speed ${speed}`];
  card.querySelector(".state").textContent = fate || (losses.length ? losses : plain).join(", ");
  card.classList.toggle("hurt", losses.length > 0);
  card.classList.toggle("out", Boolean(fate));
  card.classList.toggle("lost", Boolean(fate) && hull === 0);
  showGauge(card.querySelector(".fight"), hull);
  showGauge(card.querySelector(".shield"), shield);
  card.querySelectorAll(".plan rect").forEach((room, index) => room.setAttribute("class", rooms[index]));
}

function showGauge(gauge, percent) {
  gauge.hidden = percent === undefined;
  gauge.style.setProperty("--full", percent ?? 0);
  gauge.classList.toggle("low", percent < LOW_HULL);
  gauge.querySelector(".figure").textContent = `${percent}%`;
}
