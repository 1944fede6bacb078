// What this service offers.

import { allowing, hasCode } from "../base/failures.js";
import { onRefresh } from "../base/freshness.js";
import { recall, remember } from "../base/memory.js";
import { redraw } from "../base/redraw.js";
import { client, onlooker } from "../base/service.js";

const DATABASE = `database ${client.url}`;
// The list is large, and seldom changes.
const VARIANTS_KEPT_MS = 120_000;

/** Null for one that the service no longer has. @type {Map<string | undefined, Variant | null | undefined>} */
const unlisted = new Map();
let variantsReadAt = Infinity;

export const hall = {
  /** Those that are published. @type {Variant[]} */
  variants: [],
  /** @type {Api["ReactionInfo"][]} */
  reactions: [],
  /** Without one there is no history, tournament, daily game or report. @type {boolean} */
  hasDatabase: recall(DATABASE) ?? false,
};

export async function loadHall() {
  [hall.reactions] = await Promise.all([client.reactions(), readVariants(client)]);
  // Not awaited: a database that is slow or away keeps nobody from playing.
  onlooker.tournaments({ limit: 1 }).then(
    () => noteDatabase(true),
    (error) => noteDatabase(!hasCode(error, "no_database")),
  );
  return hall;
}

/** @param {typeof client} reader */
async function readVariants(reader) {
  variantsReadAt = Date.now();
  hall.variants = await reader.variants({ all: true });
}

onRefresh(() => {
  if (Date.now() - variantsReadAt > VARIANTS_KEPT_MS) readVariants(onlooker).then(redraw, () => {});
});

/** @param {boolean} hasDatabase */
function noteDatabase(hasDatabase) {
  remember(DATABASE, (hall.hasDatabase = hasDatabase));
  redraw();
}

/** @param {string | undefined} id */
export const published = (id) => hall.variants.find((each) => each.id === id);

/** One that is not published is looked up, and is undefined until the service has answered. @param {string | undefined} id */
export function variantCalled(id) {
  if (id && !published(id) && !unlisted.has(id)) {
    unlisted.set(id, undefined);
    queueMicrotask(() => lookUp(id));
  }
  return published(id) ?? unlisted.get(id) ?? undefined;
}

/** @param {string} id */
async function lookUp(id) {
  try {
    unlisted.set(id, await onlooker.variant(id).catch(allowing("variant_not_found")));
  } catch {
    unlisted.delete(id);
  }
  redraw();
}

/** @param {string} id */
export const variantName = (id) =>
  variantCalled(id)?.name ?? (unlisted.get(id) === null ? "Expired rules" : "…");

/** The chosen one is among them, even if it is not published. @param {string | undefined} chosen */
export function variantChoices(chosen, variants = hall.variants) {
  const ids = new Set([...variants.map((each) => each.id), ...(chosen ? [chosen] : [])]);
  return [...ids].map((id) => [id, variantName(id)]);
}

export const favouriteVariant = () => published(recall("variant")) ?? hall.variants[0];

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
