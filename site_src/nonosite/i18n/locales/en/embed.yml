title: Nonogram
copy: Copy embed code
copied: Code copied. Paste it into your page’s HTML.
each_day: It shows each new puzzle as it comes out.
by_hand: Your browser did not allow copying. The text is selected, so copy it from the box.
not_started: The puzzle has not started in this frame. Its scripts may be blocked.
no_puzzle: 'This address names no puzzle. Add # and a puzzle’s ID to it.'
