// The search box, whose text lives in the address.
import { element } from "./draw.js";
import { here, parameter } from "./route.js";

/** So that a request's address stays within what the server reads. */
export const MAX_QUERY_LENGTH = 4000;
const TYPING_PAUSE_MS = 150;

/** Of a long paste it is the end, where the error is. */
export const query = () => parameter("q").slice(-MAX_QUERY_LENGTH);

/**
 * A text area, since an input would join the lines of a pasted error.
 * @param {string} placeholder
 * @param {() => void} refresh
 */
export function searchBox(placeholder, refresh) {
  let timer = setTimeout(() => {});
  const box = element("textarea", {
    role: "searchbox",
    ariaLabel: "Search",
    placeholder,
    rows: 1,
    spellcheck: false,
    value: parameter("q"),
    onkeydown: (event) =>
      void (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.preventDefault()),
    oninput: () => {
      history.replaceState(history.state, "", here({ q: box.value.slice(-MAX_QUERY_LENGTH), page: "" }));
      clearTimeout(timer);
      timer = setTimeout(refresh, TYPING_PAUSE_MS);
    },
  });
  return box;
}
