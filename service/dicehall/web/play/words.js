// The game in words.

/** @param {string} name */
const looks = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{C}\p{Z}]/gu, "");

/** @param {string} name @param {string[]} names */
const isShared = (name, names) => names.filter((each) => looks(each) === looks(name)).length > 1;

/** @param {string[]} names */
export const anyLookAlike = (names) => names.some((name) => isShared(name, names));

/** Names that look alike get a mark, by default their number: "Sam (2)". @param {string[]} names @param {(place: number) => unknown} mark */
export function toldApart(names, mark = (place) => place + 1) {
  const marked = names.map((name, place) => `${name} (${mark(place)})`);
  const apart = names.map((name, place) => (isShared(name, names) ? marked[place] : name));
  // Someone may have taken the name "Sam (2)".
  return anyLookAlike(apart) ? marked : apart;
}

/** @param {{ name: string | null }[]} seats */
export const givenNames = (seats) => seats.map((seat) => seat.name ?? "A player");

/** @param {{ name: string | null }[]} seats */
export const seatNames = (seats) => toldApart(givenNames(seats));

/** @param {{ name: string | null }[]} seats @param {number} seat */
export const seatName = (seats, seat) => seatNames(seats)[seat];

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat("en").format(names);

/** @param {Variant} variant @param {number[]} dice */
export const faces = (variant, dice) =>
  dice.map((face) => variant.face_labels[face - 1]).join("\u00a0");

/** @param {Variant} variant @param {string} id */
export const labelOf = (variant, id) =>
  (variant.boxes ?? variant.hands)?.find((item) => item.id === id)?.label ?? id;

/** @param {string} moment */
export function timeUntil(moment) {
  const seconds = Math.max(Math.ceil((Date.parse(moment) - Date.now()) / 1000), 0);
  if (seconds > 48 * 3600) return `${Math.round(seconds / 86_400)} days`;
  if (seconds > 5400) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Api["Message"]} event @param {Game} game */
export function narrate(event, { variant, players }) {
  const of = (/** @type {number} */ seat) => seatName(players, seat);
  switch (event.type) {
    case "scored":
      return `${of(event.seat)} scored ${event.points + event.bonus} in ${labelOf(variant, event.category)}.`;
    case "stood":
      return `${of(event.seat)} stood on ${labelOf(variant, event.hand)}.`;
    case "resigned":
      return `${of(event.seat)} resigned.`;
    case "timed_out":
      return `${of(event.seat)} ran out of time.`;
    case "started":
      return "";
  }
}

/** @param {Api["Move"]} move @param {number[]} dice @param {Variant} variant */
export function moveInWords(move, dice, variant) {
  if (move.type === "stand") return "stand";
  if (move.type === "score") return `score ${labelOf(variant, move.category)}`;
  return move.held.length
    ? `keep ${faces(
        variant,
        move.held.map((n) => dice[n]),
      )}`
    : "roll all five";
}

/** @param {Api["Move"]} move @param {Game} game */
export function hintInWords(move, { state, variant }) {
  const advice = capitalised(moveInWords(move, state.turn?.dice ?? [], variant));
  if (state.sheets) return `${advice}: expect ${Math.round(move.value)} points in all.`;
  return state.seats.length > 1
    ? `${advice}: ${Math.round(100 * move.value)}% to win.`
    : `${advice}.`;
}

/** @param {Game} game @param {Api["Result"]} result */
export function verdict({ players }, { winner, places, totals, reason }) {
  if (reason === "abandoned") return "The game was ended with no winner.";
  if (places.length === 1) return totals ? `Final score: ${totals[0]}.` : "The hand is played.";
  if (winner === null) return "It is a draw.";
  return `${seatName(players, winner)} wins${reason === "completed" && totals ? ` with ${totals[winner]}` : ""}!`;
}
