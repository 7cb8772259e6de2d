# The board's further keys. The first ones are `keys` in board.yml.
colour: { key: "1–9, J, K, L", does: Pick a colour }
pencil: { key: D, does: Pencil on or off }
clue:
  key: R, C
  does: Go to the row’s or column’s clue; Space ticks off a number, Esc returns
measure: { key: M, does: Measure the run or gap }
zoom: { key: "+, −, Ctrl + wheel", does: Zoom }
fit: { key: "0", does: Show the whole board }
measured: "{mark}: {across} across, {down} down"
# The button that does for a finger what `measure` does.
ruler: Measure without marking
