// Downloads and compiles the engine, once.

import packed from "../../generated/engine/engine.packed?url";
import size from "../../generated/engine/size.json";
import { Watched } from "../shell/watched";

/** `share` runs from 0 to 1. After `failed`, the next `load` tries again. */
interface Loading {
  phase: "waiting" | "loading" | "ready" | "failed";
  share: number;
}

export const loading = new Watched<Loading>({ phase: "waiting", share: 0 });
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  loading.value = { phase: "loading", share: 0 };
  const response = await fetch(packed, { priority: "low" });
  if (!response.ok || !response.body) throw new Error(response.statusText);
  let received = 0;
  const counted = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      received += chunk.length;
      const share = Math.floor((100 * received) / size) / 100;
      if (share > loading.value.share) loading.value = { phase: "loading", share };
      next.enqueue(chunk);
    },
  });
  const code = response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compileStreaming(
    new Response(code, { headers: { "content-type": "application/wasm" } }),
  );
  loading.value = { phase: "ready", share: 1 };
  return module;
}

export function load(): Promise<WebAssembly.Module> {
  compiled ??= compile().catch((error: unknown) => {
    compiled = undefined;
    loading.value = { phase: "failed", share: 0 };
    throw error;
  });
  return compiled;
}
