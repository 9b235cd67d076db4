// The editor, fetched when it is first shown: it is most of the site's weight, and few who set up
// a game or a campaign need it.

import type { ComponentProps } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useFieldError } from "../ui/fieldErrors";
import { Loaded, useLoaded } from "../ui/requests";
import { CodeError } from "./CodeError";
import type { Editor } from "./Editor";
import { diagnosticsOf } from "./errorPositions";

type Props = Omit<ComponentProps<typeof Editor>, "problems"> & {
  /** As a field of its form, which then shows refusals of the code here. */
  name?: string;
};

export function LazyEditor({ name, ...props }: Props) {
  const editor = useLoaded(() => import("./Editor"), []);
  const { frame, trouble, clear, note } = useFieldError({ name, label: props.label });
  const problems = useMemo(() => (trouble ? diagnosticsOf(trouble, props.value) : []), [trouble]);
  // A file that is read into the editor changes the text too.
  useEffect(clear, [props.value]);
  return (
    <div class="stack tight" {...frame}>
      <div class="editor-frame form-editor">
        <Loaded from={editor}>{({ Editor }) => <Editor {...props} problems={problems} />}</Loaded>
      </div>
      {trouble && !("field" in trouble) ? <CodeError error={trouble} source={props.value} /> : note}
    </div>
  );
}
