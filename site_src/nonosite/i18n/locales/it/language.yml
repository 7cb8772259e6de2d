# Model-translated.
name: Italiano
formats: it-IT
text: Questo sito è anche in italiano.
accept: Passa all’italiano
decline: No, grazie
