import { useCallback, useEffect, useState } from "react";
import { type ApiError, asApiError, isPassing, PAUSE_BEFORE_RETRYING, requestJson } from "./request.ts";

export interface Fetched<T> {
  /** The latest answer. It stays while the next is on its way, so that nothing flickers. */
  readonly data: T | undefined;
  readonly error: ApiError | undefined;
  /** `data` is missing, or answers an earlier question. */
  readonly loading: boolean;
  readonly reload: () => void;
}

interface Answer<T> {
  readonly question: string;
  readonly path: string;
  readonly data?: T;
  readonly error?: ApiError;
}

/** Reads a route, and again whenever `stamp` changes or the server could not be reached. A null path asks for nothing. */
export function useFetched<T>(path: string | null, stamp?: string | number, key?: string): Fetched<T> {
  const [answer, setAnswer] = useState<Answer<T>>();
  const [reloads, setReloads] = useState(0);
  const question = JSON.stringify([path, stamp, key, reloads]);
  useEffect(() => {
    if (path === null) return undefined;
    const asking = new AbortController();
    let retry: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      try {
        const data = await requestJson<T>(path, { key, signal: asking.signal });
        if (!asking.signal.aborted) setAnswer({ question, path, data });
      } catch (thrown) {
        if (asking.signal.aborted) return;
        const error = asApiError(thrown);
        const mayPass = isPassing(error);
        setAnswer((last) => ({ question, path, error, data: mayPass && last?.path === path ? last.data : undefined }));
        if (mayPass) retry = setTimeout(() => void ask(), PAUSE_BEFORE_RETRYING);
      }
    };
    void ask();
    return () => {
      asking.abort();
      clearTimeout(retry);
    };
  }, [path, key, question]);
  const reload = useCallback(() => setReloads((count) => count + 1), []);
  if (path === null) return { data: undefined, error: undefined, loading: false, reload };
  const loading = answer?.question !== question;
  return { data: answer?.data, error: loading ? undefined : answer.error, loading, reload };
}
