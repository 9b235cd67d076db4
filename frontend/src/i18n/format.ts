// Numbers, times and dates as the reader writes them. A dash stands for what is not known.

import { locale, t } from ".";

const UNKNOWN = "–";

/** `m:ss`, as on a clock. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function date(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString(locale.value, { dateStyle: "medium" });
}

export function dateTime(milliseconds: number): string {
  const style = { dateStyle: "short", timeStyle: "short" } as const;
  return new Date(milliseconds).toLocaleString(locale.value, style);
}

export function percent(share: number | null): string {
  return share?.toLocaleString(locale.value, { style: "percent" }) ?? UNKNOWN;
}

export function signed(number: number): string {
  return Math.round(number).toLocaleString(locale.value, { signDisplay: "exceptZero" });
}

export function decimal(number: number | null, digits: number, least = digits): string {
  const style = { maximumFractionDigits: digits, minimumFractionDigits: least };
  return number?.toLocaleString(locale.value, style) ?? UNKNOWN;
}

/** In the largest unit that leaves at least two of it. */
export function duration(milliseconds: number | null): string {
  if (milliseconds === null) return UNKNOWN;
  const seconds = milliseconds / 1000;
  if (seconds < 120) return t("reports.seconds", { value: decimal(seconds, 1) });
  if (seconds < 7200) return t("reports.minutes", { value: decimal(seconds / 60, 1) });
  return t("reports.hours", { value: decimal(seconds / 3600, 1) });
}
