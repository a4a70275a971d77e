/** Text that is pasted or dropped anywhere on the page. */
import { byId } from "./dom.js";
import { inBackground } from "./notice.js";

/** More than the reader accepts, so that it refuses a cut text rather than read a part. */
const MOST_SENT = 2 << 20;

/** Laying out more than this in the text box would hold up the page. */
const MOST_SHOWN = 20_000;

export function listenForText(open: (text: string) => void): void {
  const box = byId("text", HTMLTextAreaElement);

  function take(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    if (file && (!text || event.type === "drop")) {
      inBackground(file.slice(0, MOST_SENT).text().then(open));
    } else if (event.target === box && text.length <= MOST_SHOWN) {
      box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
      open(box.value);
    } else {
      open(text.slice(0, MOST_SENT));
    }
  }

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
