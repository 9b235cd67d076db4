// A person's name, for a place that cuts long text short. A namesake's number stays in view.

export function PersonName({ name }: { name: string }) {
  const [, own, number] = /^(.+)( \(\d+\))$/.exec(name) ?? [];
  if (!number) return <>{name}</>;
  return (
    <bdi class="numbered-name">
      <bdi class="truncated">{own}</bdi>
      {number}
    </bdi>
  );
}

/** The name in a box of its own, which cuts it short. */
export function TruncatedName({ name }: { name: string }) {
  return (
    <span class="truncated">
      <PersonName name={name} />
    </span>
  );
}
