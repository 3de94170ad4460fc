// Opens a record from a file, as a finished game.

import { openRecord } from "../game/study/requests.js";
import { useAction } from "../lib/hooks.js";
import { go } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { Field } from "./forms.js";

const LARGEST_FILE_BYTES = 8_000_000;

/** Unlike `file.text()`, a FileReader goes by a byte order mark, so it reads the UTF-16 that PowerShell saves. */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** A file may hold one record, an array of them, or one a line. This gives the first. */
function firstRecord(text) {
  for (const json of [text, text.trimStart().split("\n", 1)[0]]) {
    try {
      return [JSON.parse(json)].flat()[0] ?? {};
    } catch {
      // Then it may have one record a line.
    }
  }
  throw new Error("This file is not a record: it does not hold JSON.");
}

export function OpenRecord() {
  const opening = useAction(async (input) => {
    const [file] = input.files;
    // So that the same file can be chosen again, once it has been mended.
    input.value = "";
    if (!file) return;
    if (file.size > LARGEST_FILE_BYTES) throw new Error("This file is too large to be the record of a game.");
    go(`/games/${(await openRecord(firstRecord(await textOf(file)))).id}`);
  });
  return html`
    <${Field} type="file" label="Open a record" accept=".json,.jsonl,.ndjson,.txt" aria-busy=${opening.busy}
      hint="To replay and analyse a game from a file. Of several games, the first is opened."
      error=${opening.error?.message} onChange=${(event) => opening.run(event.target)} />`;
}
