empty: Every picture you solve hangs here, in colour.
start: Solve your first
