// The mutants that have been fetched, each made ready to draw before it is asked for.

import { loadedLanguage, loadLanguage } from "../../../editor/languages";
import { get } from "../../../net/http";
import type { LabellingItemView } from "../../../net/protocol";
import { type DiffRow, diffRows } from "./diffRows";

/** The control condition has no rows: its files are not compared. */
export type LabellingItemDiff = { item: LabellingItemView; rows: DiffRow[] | undefined };

/** Each holds two whole files. */
const KEPT = 8;

/** Keeps the last few mutants, with their diffs worked out. */
export class LabellingMutantCache {
  private readonly ready = new Map<number, LabellingItemDiff>();
  private readonly pending = new Map<number, Promise<LabellingItemDiff>>();

  constructor(private readonly path: string) {}

  peek(number: number): LabellingItemDiff | undefined {
    return this.ready.get(number);
  }

  async fetch(number: number): Promise<LabellingItemDiff> {
    const known = this.ready.get(number) ?? this.pending.get(number);
    if (known) return known;
    const request = get<LabellingItemView>(`${this.path}/items/${number}`)
      .then((item) => loadLanguage(item.language).then(() => this.put(item)))
      .finally(() => this.pending.delete(number));
    this.pending.set(number, request);
    return request;
  }

  /** For an item that has been fetched before, so that its language is loaded. */
  put(item: LabellingItemView): LabellingItemDiff {
    const known = this.ready.get(item.number)?.rows;
    const rows =
      item.condition === "plain"
        ? undefined
        : (known ?? diffRows(loadedLanguage(item.language), item.original, item.mutated));
    this.ready.delete(item.number);
    this.ready.set(item.number, { item, rows });
    for (const old of [...this.ready.keys()].slice(0, -KEPT)) this.ready.delete(old);
    return { item, rows };
  }
}
