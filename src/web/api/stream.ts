// Server-sent events, read through fetch: EventSource can neither carry a key nor tell a refusal from a lost network.
import { type Call, request } from "./request.ts";

/** The server says something every 10 seconds. A phone that changed network would otherwise wait for ever. */
const LONGEST_SILENCE = 25_000;

/** Hands on each event's data until the stream ends. Throws if it is refused, breaks or falls silent. */
export async function readEvents(path: string, call: Call, onData: (data: string) => void): Promise<void> {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  let watch = setTimeout(end, LONGEST_SILENCE);
  call.signal?.addEventListener("abort", end, { signal: ended.signal });
  try {
    const { body } = await request(path, { ...call, signal: ended.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      clearTimeout(watch);
      watch = setTimeout(end, LONGEST_SILENCE);
      const lines = (unfinished + read.value).split("\n");
      unfinished = lines.pop() ?? "";
      // Each event is one line and the whole present, so only the last matters. The other lines are comments.
      const latest = lines.findLast((line) => line.startsWith("data: "));
      if (latest !== undefined) onData(latest.slice("data: ".length));
    }
  } finally {
    clearTimeout(watch);
    end();
  }
}
