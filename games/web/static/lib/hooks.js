// Hooks that pages share.

import { useEffect, useRef, useState } from "./ui.js";

const ONE_SECOND = 1000;

/** Runs `task(signal)` until the component is removed or the inputs change. Returns its error, if any. */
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

/** Loads a `value`, and again when the inputs change or `reload` is called. The old one stays until the new is there. */
export function useLoad(load, inputs = []) {
  const [value, set] = useState(null);
  const [version, setVersion] = useState(0);
  const error = useTask(async (signal) => set(await load(signal)), [...inputs, version]);
  return { value, error, set, reload: () => setVersion((version) => version + 1) };
}

/**
 * Something that the user starts with `run`, and that cannot be started again while it is `busy`. Afterwards there is
 * an `error`, or it is `done` and has a `result`. `outdate` says that a success, past or coming, no longer applies.
 */
export function useAction(act) {
  const [state, setState] = useState({});
  const running = useRef(null);

  async function run(...given) {
    if (running.current) return;
    const attempt = { isOutdated: false };
    running.current = attempt;
    setState({ busy: true });
    try {
      const result = await act(...given);
      setState({ done: !attempt.isOutdated, result });
    } catch (error) {
      setState({ error });
    } finally {
      running.current = null;
    }
  }

  function outdate() {
    if (running.current) running.current.isOutdated = true;
    else if (state.done) setState({});
  }

  return { ...state, run, outdate };
}

export function useTitle(title) {
  // Set at once, because a hidden tab delays effects, and a hidden tab is where the title matters most.
  document.title = title ? `${title} – Dominion` : "Dominion";
}

/** The time, brought up to date each second. */
export function useNow() {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), ONE_SECOND);
    return () => clearInterval(timer);
  }, []);
  return now;
}
