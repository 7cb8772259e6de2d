# Shown where a hint or an answer is awaited. "The solver" is the program that works them out.
loading: Loading the solver…
unavailable: The solver could not be loaded. Check your connection.
# A button beside the message above.
retry: Try again
