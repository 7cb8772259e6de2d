"""A small Material site that has nothing to do with ours."""

import yaml

from nonocore import Puzzle

BOAT = Puzzle.from_picture(["..#..", "..##.", "..#..", "#####", ".###."])
NASTY = "</title></script><img src=x onerror=alert(1)>{{ 7 * 7 }} *R&D*"


def write_site(folder, plugin=(), **settings):
    """`plugin` holds the options of `nonogram`; with None the site does not use it."""
    config = {
        "site_name": "Jam recipes",
        "theme": {"name": "material", "font": False},
        "plugins": ["search", *([] if plugin is None else [{"nonogram": dict(plugin)}])],
        "nav": ["index.md", "lesson.md"],
    }
    files = {
        "mkdocs.yml": yaml.safe_dump(config | settings),
        "docs/index.md": "# Jam\n\nPlums, mostly.\n",
        "docs/lesson.md": "# While it sets\n\n```nono-line\nclue: 8\nlength: 10\n```\n",
        "own/a-boat.txt": "..#..\n..##.\n..#..\n#####\n.###.\n",
        "own/b-dot.non": f'title "{NASTY}"\nby "{NASTY}"\n'
        "width 2\nheight 1\nrows\n1\n\ncolumns\n1\n0\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
