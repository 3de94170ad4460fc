// Follows the signed-in player's inbox, which has an item for each piece of news from their games.

import { poll } from "./api.js";
import { useTask } from "./hooks.js";
import { session } from "./session.js";
import { useState } from "./ui.js";

/** What has been read so far, by token, so that the next page need not read the whole inbox again. */
const inboxes = new Map();

/**
 * The inbox's `items`, and a `version` to reload lists by. That rises with every new item. While the tab is visible it
 * also rises after each long poll, because some changes, such as a new open game, bring no item.
 */
export function useInbox() {
  const { token } = session.value;
  if (!inboxes.has(token)) inboxes.set(token, { items: [], cursor: 0 });
  const inbox = inboxes.get(token);
  const [version, setVersion] = useState(0);
  useTask(
    async (signal) => {
      for (;;) {
        const { items, cursor } = await poll(`/me/inbox?after=${inbox.cursor}`, signal);
        signal.throwIfAborted();
        Object.assign(inbox, { items: [...inbox.items, ...items], cursor });
        if (items.length || !document.hidden) setVersion((version) => version + 1);
      }
    },
    [token],
  );
  return { items: inbox.items, version };
}
