# For a folder of dated files, whose releases need not be daily. {date} starts with its weekday.
new: A new puzzle is ready.
not_yet: This puzzle is not out yet
come_back: Come back on {date}.
first: The first puzzle is dated {date}.
next_on: Next puzzle on {date}
countdown: Next puzzle in {time}
latest: Play the latest puzzle
streak: Streak
