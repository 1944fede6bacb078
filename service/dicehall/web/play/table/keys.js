// Playing by keyboard.

/** @param {Variant} variant */
export const keysInWords = ({ dice }) =>
  `With a keyboard, R rolls, 1 to ${dice} hold a die, the arrows choose a box, S scores or stands, and H gives a hint.`;

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** @param {KeyboardEvent} event @param {Game} game */
export function onKey(event, game) {
  const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const [step, key] = [STEPS[event.key], event.key.toLowerCase()];
  if (step && game.offers.length) {
    event.preventDefault();
    chooseNext(game, step);
  }
  if (event.repeat) return;
  if (+key >= 1 && +key <= game.variant.dice && game.may("hold")) game.toggle(+key - 1);
  if (key === "r" && game.may("roll")) game.roll();
  if (key === "s") game.endTurn?.();
  if (key === "h" && game.mayHint) game.showHint();
}

/** The first press takes the hint's box, or else the one with most points. @param {Game} game @param {number} step */
function chooseNext(game, step) {
  const { offers, chosen } = game;
  const place = offers.findIndex((each) => each.category === chosen.box);
  const first =
    chosen.hint?.type === "score" ? chosen.hint : offers.toSorted((a, b) => b.points - a.points)[0];
  const box = (place < 0 ? first : offers[(place + step + offers.length) % offers.length]).category;
  game.choose({ box });
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-box="${CSS.escape(box)}"]`)
  )?.focus();
}
