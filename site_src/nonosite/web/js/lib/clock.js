// Days and durations. A day is a "YYYY-MM-DD" string, and arithmetic on days is done in UTC, where
// none is 23 or 25 hours long.

import { site } from "./site.js";

const DAY_MS = 86_400_000;

/** @param {number} ms since 1970, in UTC */
const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);

/** The date on the player's own clock. */
export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} text */
export const isDay = (text) => Date.parse(text) >= 0 && dayAt(Date.parse(text)) === text;

/**
 * @param {string} day
 * @param {number} count
 */
export const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/**
 * @param {string} first
 * @param {string} last
 */
export const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY_MS;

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
