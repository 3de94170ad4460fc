// Preact, with templates that need no build step. A value in a template is never read as HTML.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useContext, useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export { createContext, render } from "../vendor/preact.js";
export const html = htm.bind(h);
