"""Comparing what the build wrote with what the page draws."""

# Attributes in order and styles without their spaces, since neither changes what is drawn.
TREE = """function tree(node) {
  const value = ({ name, value }) => (name === "style" ? value.replace(/\\s|;$/g, "") : value);
  return node.data ?? [
    node.localName,
    [...node.attributes].map((each) => `${each.name}=${value(each)}`).sort(),
    [...node.childNodes].map(tree),
  ];
}"""
