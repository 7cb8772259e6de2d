new_day: A new daily puzzle is ready.
play: Play
later: Later
no_such_day: There is no puzzle for this address
not_a_date: “{text}” is not a date such as 2026-12-01.
early: This day has not come yet where you are.
