# Model-translated.
name: Nederlands
formats: nl-NL
text: Deze site is er ook in het Nederlands.
accept: Naar het Nederlands
decline: Nee, bedankt
