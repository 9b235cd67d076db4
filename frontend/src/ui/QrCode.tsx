// An address on this site as a QR code, and a warning where no other device could open it.

import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n";
import { Notice, ParagraphWithCode } from "./Notice";

export function QrCode({ path, size = "10rem" }: { path: string; size?: string }) {
  const code = useMemo(() => {
    const { data, size } = encode(location.origin + path, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, squares: squares.join("") };
  }, [path]);
  // Black on white in either theme, since not every camera reads the reverse.
  return (
    <svg
      role="img"
      aria-label={t("organised.qr")}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shape-rendering="crispEdges"
      style={{
        width: size,
        maxWidth: "100%",
        background: "#fff",
        borderRadius: "0.5rem",
        flex: "none",
      }}
    >
      <path d={code.squares} fill="#000" />
    </svg>
  );
}

export function LocalhostWarning() {
  if (!["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return null;
  return (
    <Notice tone="referee">
      <ParagraphWithCode look="small" text={t("organised.local")} />
    </Notice>
  );
}
