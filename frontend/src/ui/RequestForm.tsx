// A form that sends one request, and shows at its button what came of it.

import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "./Button";
import { type ActionState, ErrorMessage, useAction } from "./requests";

const FormAction = createContext<ActionState>({ busy: false });

type RequestFormProps = {
  look?: string;
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
};

export function RequestForm({ look = "card stack", onSubmit, children }: RequestFormProps) {
  const action = useAction();
  return (
    <form class={look} onSubmit={action.submit(onSubmit)}>
      <FormAction.Provider value={action}>{children}</FormAction.Provider>
    </form>
  );
}

type SubmitButtonProps = ComponentProps<typeof Button> & {
  /** Whether the button is shown as waiting while the request is under way. */
  waits?: boolean;
  /** What stands beside the button after a success. */
  done?: string;
  /** What always stands beside it. */
  beside?: ComponentChildren;
};

/** The form's button, with any refusal above it. */
export function SubmitButton({ waits, done, beside, ...props }: SubmitButtonProps) {
  const action = useContext(FormAction);
  const button = <Button {...props} busy={waits && action.busy} />;
  return (
    <>
      <ErrorMessage error={action.problem} />
      {done || beside ? (
        <div class="row">
          {button}
          {beside ?? <span role="status">{action.done && done}</span>}
        </div>
      ) : (
        button
      )}
    </>
  );
}
