"""From any image to its best puzzle. The library, its packs and `nono import` all use this.

A `drawing` becomes `plans` by `inking`, `painting` and, from its `strokes`, as a `cartoon`. Their
`tries` go through `mending`, and `filling` if need be, until they pass `fairness`. `search` keeps
the best, and `reveal` or `tinting` colours it.
"""
