// What is shown lives in the address, as in #patterns?q=yaml&page=2, so that Back, reload and links keep it.

export function route() {
  const [name, ...rest] = location.hash.slice(1).split("?");
  return { name, query: new URLSearchParams(rest.join("?")) };
}

/** @param {string} key */
export const parameter = (key) => route().query.get(key) ?? "";

/** For the server. */
export const pageNumber = () => String(Math.min(Math.max(Number.parseInt(parameter("page"), 10) || 1, 1), 1e9));

/**
 * @param {string} name
 * @param {Record<string, string>} values those that are empty are left out
 */
export function address(name, values = {}) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return `#${name}${query.size ? `?${query}` : ""}`;
}

/**
 * The present address, with these values changed.
 * @param {Record<string, string>} values
 */
export const here = (values) => address(route().name, { ...Object.fromEntries(route().query), ...values });
