// The choice of a zip file, and its upload.

import type { Signal } from "@preact/signals";
import { t } from "../../i18n";
import { RequestFailedError, send } from "../../net/http";
import { ownProjects } from "../../net/ownProjectList";
import { FileField } from "../../ui/FileField";
import { setter } from "../../ui/fields";

export function ZipField({ file }: { file: Signal<File | undefined> }) {
  return (
    <FileField
      name="zip"
      label={t("projects.import.zip")}
      hint={t("projects.import.zip_hint", { limit: ownProjects.value?.upload_mib })}
      accept=".zip,application/zip"
      kept={{ file: file.value }}
      onFile={setter(file)}
    />
  );
}

/** A browser shows no answer to an upload that the server cuts short, so the size is checked here. */
export async function uploadZip<Answer>(method: string, path: string, file: File | undefined) {
  const limit_mib = ownProjects.value?.upload_mib ?? Number.POSITIVE_INFINITY;
  if (file && file.size > limit_mib * 2 ** 20) {
    throw new RequestFailedError({ code: "upload_too_large", limit_mib, message: "" });
  }
  return send<Answer>(method, path, file);
}
