earlier: Previous month
later: Next month
# What a day in the calendar is called.
new: "{date}"
started: "{date}: {percent} filled in"
won: "{date}: solved, {name}"
unavailable: This could not be loaded. Check your connection.
