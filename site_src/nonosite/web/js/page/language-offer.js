// Offers the page in another language, in that language's own words.

import { loadData } from "../lib/site.js";
import { offer } from "../lib/toast.js";

/**
 * @param {string} lang
 * @param {string} address
 * @param {() => void} onAnswer
 */
export async function offerLanguage(lang, address, onAnswer) {
  const words = (await loadData("language-offers"))[lang];
  if (words) offer({ ...words, lang }, address, onAnswer);
}
