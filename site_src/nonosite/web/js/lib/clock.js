// The player's own clock, and days and durations as text.

import { site } from "./site.js";

/** The date on the player's own clock, as "YYYY-MM-DD". */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function msToMidnight() {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export const formatDay = (day, style = { dateStyle: "full" }) =>
  new Date(day).toLocaleDateString(site.formats, { ...style, timeZone: "UTC" });

/** As 4:07 or 1:04:07. @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const two = (part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
