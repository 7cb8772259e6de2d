/** What follows the `#`, which a chat app or a browser may have escaped. */
export function idInAddress() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
