// What this service offers.

import { hasCode } from "../base/failures.js";
import { recall, remember } from "../base/memory.js";
import { redraw } from "../base/redraw.js";
import { client, onlooker } from "../base/service.js";

const DATABASE = `database ${client.url}`;

export const hall = {
  /** @type {Variant[]} */
  variants: [],
  /** @type {Api["ReactionInfo"][]} */
  reactions: [],
  /** Without one there is no history, tournament, daily game or report. @type {boolean} */
  hasDatabase: recall(DATABASE) ?? false,
};

export async function loadHall() {
  [hall.variants, hall.reactions] = await Promise.all([client.variants(), client.reactions()]);
  // Not awaited: a database that is slow or away keeps nobody from playing.
  onlooker.tournaments({ limit: 1 }).then(
    () => noteDatabase(true),
    (error) => noteDatabase(!hasCode(error, "no_database")),
  );
  return hall;
}

/** @param {boolean} hasDatabase */
function noteDatabase(hasDatabase) {
  remember(DATABASE, (hall.hasDatabase = hasDatabase));
  redraw();
}

/** @param {string | undefined} id */
export const variantCalled = (id) => hall.variants.find((each) => each.id === id);

/** @param {string} id */
export const variantName = (id) => variantCalled(id)?.name ?? id;

export const variantChoices = (variants = hall.variants) =>
  variants.map((each) => [each.id, each.name]);

export const favouriteVariant = () => variantCalled(recall("variant")) ?? hall.variants[0];

/** @param {string} id */
export function setFavouriteVariant(id) {
  remember("variant", id);
  redraw();
}

/** @param {Api["OptionInfo"]} option @param {string | boolean} value */
export const optionInWords = (option, value) =>
  option.value_labels?.[option.values.indexOf(value)] ?? `${value}`;

/** Those that are not the usual ones. @param {Api["VariantRef"]} rules */
export const houseRules = ({ id, options }) =>
  (variantCalled(id)?.options ?? [])
    .filter((option) => (options[option.id] ?? option.default) !== option.default)
    .map((option) => optionInWords(option, options[option.id]));
