// A call as a completion, with a field to fill in for each parameter.

import { type Completion, snippetCompletion } from "@codemirror/autocomplete";
import type { ApiFunction } from "../../net/protocol";

export function callCompletion(label: string, target: ApiFunction): Completion {
  const { receiver, parameters, signature } = target;
  const fields = parameters.map((parameter) => `#{${parameter.name}}`).join(", ");
  return snippetCompletion(`${label}(${fields})`, {
    label,
    detail: signature.slice(signature.indexOf("(")),
    type: receiver ? "method" : "function",
  });
}
