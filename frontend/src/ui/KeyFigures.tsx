// A row of headline numbers.

import "./tables.css";

/** A number with its name, and perhaps a note beneath it. */
export type KeyFigure = { name: string; value: string | number; note?: string | false };

type Props = { look?: string; figures: KeyFigure[] };

export function KeyFigures({ look = "key-figures", figures }: Props) {
  return (
    <dl class={look}>
      {figures.map(({ name, value, note }) => (
        <div key={name}>
          <dt class="small-caps">{name}</dt>
          <dd>{value}</dd>
          {note && <dd class="muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
