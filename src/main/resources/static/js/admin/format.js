import { language } from "../base/text.js";

const calendar = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const utcDays = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
const numbers = new Intl.NumberFormat(language);
const UNITS = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

/** @param {string} instant */
export const dateAndTime = (instant) => calendar.format(new Date(instant));

/** @param {string} date Such as 2027-01-31, which is the same day in every time zone. */
export const day = (date) => utcDays.format(new Date(date));

/** @param {number} number */
export const count = (number) => numbers.format(number);

/**
 * In steps of 1,024, as the settings are, so that a budget of `4GB` shows as 4 GB.
 * @param {number} bytes
 */
export function size(bytes) {
  const step = Math.max(0, UNITS.filter((_, index) => bytes >= 1024 ** (index + 1)).length - 1);
  const format = new Intl.NumberFormat(language, { style: "unit", unit: UNITS[step], maximumFractionDigits: 1 });
  return format.format(bytes / 1024 ** (step + 1));
}

/** For a file's name. */
export const today = () => new Date().toISOString().slice(0, 10);
