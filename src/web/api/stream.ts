// Server-sent events, read through fetch: EventSource can neither carry a key nor tell a refusal from a lost network.
import { createParser } from "eventsource-parser";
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
    const parser = createParser({ onEvent: ({ data }) => onData(data) });
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      clearTimeout(watch);
      watch = setTimeout(end, LONGEST_SILENCE);
      parser.feed(read.value);
    }
  } finally {
    clearTimeout(watch);
    end();
  }
}
