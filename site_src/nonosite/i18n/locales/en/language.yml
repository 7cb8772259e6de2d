# The language's own name for itself, in the language switch.
name: English
# The locale whose plural rules, dates and numbers apply.
formats: en-GB
# Offered, in this language, to a visitor whose browser prefers it.
text: This site is also in English.
accept: Switch to English
decline: No thanks
