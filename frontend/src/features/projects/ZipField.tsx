// The choice of a zip file, and its way to the server.

import type { Signal } from "@preact/signals";
import { t } from "../../i18n";
import { Refused, send } from "../../net/http";
import { ownProjects } from "../../net/projects";
import { FileField } from "../../ui/FileField";

export function ZipField({ file }: { file: Signal<File | undefined> }) {
  return (
    <FileField
      name="zip"
      label={t("projects.import.zip")}
      hint={t("projects.import.zip_hint", { limit: ownProjects.value?.upload_mib })}
      accept=".zip,application/zip"
      kept={{ file: file.value }}
      onFile={(chosen) => {
        file.value = chosen;
      }}
    />
  );
}

/** A browser shows no answer to an upload that the server cuts short, so the size is checked here. */
export async function upload<Answer>(method: string, path: string, file: File | undefined) {
  const limit_mib = ownProjects.value?.upload_mib ?? Number.POSITIVE_INFINITY;
  if (file && file.size > limit_mib * 2 ** 20) {
    throw new Refused({ code: "upload_too_large", limit_mib, message: "" });
  }
  return send<Answer>(method, path, file);
}
