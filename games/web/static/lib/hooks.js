import { useEffect, useRef, useState } from "./ui.js";

/** Runs `task(signal)` until the component goes or the inputs change. Returns its error, if any. */
export function useTask(task, inputs) {
  const [error, setError] = useState(null);
  useEffect(() => {
    const stop = new AbortController();
    setError(null);
    task(stop.signal).catch((error) => stop.signal.aborted || setError(error));
    return () => stop.abort();
  }, inputs);
  return error;
}

/** The old `value` stays until the new one is there. */
export function useLoad(load, inputs = []) {
  const [value, set] = useState(null);
  const [version, setVersion] = useState(0);
  const error = useTask(async (signal) => set(await load(signal)), [...inputs, version]);
  return { value, error, set, reload: () => setVersion((version) => version + 1) };
}

/** Something that the user starts, one at a time. */
export function useAction(act) {
  const [state, setState] = useState({});
  const running = useRef(false);
  async function run(...given) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await act(...given);
      setState({ done: true });
    } catch (error) {
      setState({ error });
    } finally {
      running.current = false;
    }
  }
  return { ...state, run };
}

export function useTitle(title) {
  // Not in an effect, which a hidden tab puts off, and that is where the title matters.
  document.title = title ? `${title} – Dominion` : "Dominion";
}

/** The time, brought up to date each second. */
export function useNow() {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}
