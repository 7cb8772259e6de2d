solved: Solved!
share: Share
copied: Copied. It gives nothing away.
next: Next puzzle
more: Play more
archive: Archive
again: Start over
countdown: Next daily puzzle in {time}
today: Play today’s puzzle
practise: "Practise what you needed most:"
# {puzzle} is a date or a size. A link follows on the next line.
shared:
  unaided: "Nonogram, {puzzle}: solved in {time} with no hints."
  plain: "Nonogram, {puzzle}: solved in {time}."
  with_hints:
    one: "Nonogram, {puzzle}: solved in {time} with {count} hint."
    other: "Nonogram, {puzzle}: solved in {time} with {count} hints."
# These follow the shared line, when they are true.
caveat:
  mistakes_shown: Show mistakes was on.
  replay: It was a replay.
keep:
  why: Your streak is stored only in this browser, which may clear it.
  accept: Save a copy
  decline: Not now
