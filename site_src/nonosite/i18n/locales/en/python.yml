# Shown where a hint or an answer is awaited. "The solver" is the program that works them out.
loading: Loading the solver…
unavailable: The solver could not be loaded. Check your connection.
# A button beside the message above.
retry: Try again
# Causes that trying again will not mend.
obstacle:
  old-browser: This browser is too old for the solver. Update it; an iPhone or iPad needs iOS 16.4 or later.
  turned-off: The solver needs WebAssembly, which is turned off in this browser, as it is in Lockdown Mode.
  policy: This site’s security policy (Content-Security-Policy) does not let the solver run. Only the site’s owner can change that.
