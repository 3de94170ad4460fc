import { html } from "../../lib/ui.js";
import { Modal } from "../../parts/modal.js";

/** A pop-up that only shows something. */
export const Popup = ({ title, onClose, children }) => html`
  <${Modal} title=${title} onClose=${onClose}>
    <div class="popup">${children}</div>
    <button type="button" class="popup-close" onClick=${onClose}>Close</button>
  <//>`;
