# A site as it could be written for release ac63339. It is never brought up to date.
site_name: Puzzle club
theme: { name: material, font: false }
plugins:
  - nonogram:
      daily: true
      unlimited: true
      checker: true
      editor: true
      practice: true
      offline: true
      look: true
      source: catalogue
      seed: club
      start: 2026-12-20
      puzzles: puzzles
      catalogue: catalogue
      languages: [en, fr]
      locales: locales
nav:
  - index.md
  - blocks.md
  - daily/index.md
  - archive/index.md
  - gallery/index.md
  - play/index.md
  - tools/line.md
  - make/index.md
  - practice/index.md
  - puzzles/index.md
  - puzzles/1-boat/index.md
