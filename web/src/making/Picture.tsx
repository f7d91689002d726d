import { useEffect, useState } from "preact/hooks";

/** One of a project's pictures. */
export function Picture({ path, bytes }: { path: string; bytes: Uint8Array }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const isDrawing = /\.svg$/i.test(path);
    // Whatever a file holds, under the second type a browser takes it only for a bitmap.
    const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: isDrawing ? "image/svg+xml" : "image/png" });
    if (!isDrawing) {
      const made = URL.createObjectURL(blob);
      setAddress(made);
      return () => URL.revokeObjectURL(made);
    }
    // Opened in a tab of its own, a drawing at a `blob:` address would be a page of this site.
    const reader = new FileReader();
    reader.onload = () => setAddress(reader.result as string);
    reader.readAsDataURL(blob);
    return () => reader.abort();
  }, [path, bytes]);
  return address ? <img src={address} alt="" loading="lazy" decoding="async" /> : null;
}
