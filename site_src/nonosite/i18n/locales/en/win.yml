solved: Solved!
share: Share
copied: Copied. It gives nothing away.
next: Next puzzle
more: Play more
archive: Archive
again: Start over
countdown: Next daily puzzle in {time}
today: Play today’s puzzle
practise: "Practise what you needed hints for:"
# {puzzle} is a date or a size. A link follows on the next line.
shared:
  unaided: "Nonogram, {puzzle}: solved in {time} with no hints."
  with_hints:
    one: "Nonogram, {puzzle}: solved in {time} with {count} hint."
    other: "Nonogram, {puzzle}: solved in {time} with {count} hints."
