// Material takes each `alternate` link, a feed's too, for the root of another site: it would ask
// there for a sitemap, and redirect clicks. It looks once, when the document is ready.

for (const link of document.querySelectorAll("link[rel=alternate]")) {
  link.setAttribute("rel", "");
  addEventListener("DOMContentLoaded", () => link.setAttribute("rel", "alternate"));
}
