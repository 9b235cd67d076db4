// A person's name, for a place that cuts long text short. A namesake's number stays in view.

export function PersonName({ name }: { name: string }) {
  const [, own, number] = /^(.+)( \(\d+\))$/.exec(name) ?? [];
  if (!number) return <>{name}</>;
  return (
    <bdi class="numbered-name">
      <bdi class="clipped">{own}</bdi>
      {number}
    </bdi>
  );
}
