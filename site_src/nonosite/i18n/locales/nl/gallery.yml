empty: Elke tekening die je oplost, komt hier in kleur te hangen.
start: Los je eerste op
