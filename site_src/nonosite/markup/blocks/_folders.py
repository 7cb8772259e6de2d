"""Where the file that a block names is looked for."""

from dataclasses import dataclass, replace
from pathlib import Path

from nonosite.errors import did_you_mean


@dataclass(frozen=True)
class Folders:
    docs: Path
    # The one that holds mkdocs.yml.
    project: Path
    # The page's own, below `docs`.
    page: Path = Path()

    def of_original(self) -> "Folders":
        """A translation stands in its language's folder, at its original's path."""
        return replace(self, page=Path(*self.page.parts[1:]))

    def find(self, name: str) -> Path:
        """From the page, as a link is, or else from mkdocs.yml. A ValueError says why not."""
        relative = name.replace("\\", "/").lstrip("/")
        places = [self.docs / self.page, self.project, self.docs]
        paths = [(place / relative).resolve() for place in places]
        roots = self.project.resolve(), self.docs.resolve()
        inside = [path for path in paths if any(map(path.is_relative_to, roots))]
        if not inside:
            raise ValueError(f"{name} is outside the site's folder; copy it in")
        if found := next((path for path in inside if path.is_file()), None):
            return found
        beside = [other.name for path in inside for other in path.parent.glob("*.*")]
        advice = did_you_mean(Path(relative).name, beside)
        raise ValueError(f"there is no {name} beside this page or beside mkdocs.yml{advice}")
