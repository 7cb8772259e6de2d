tool:
  hint: Coup de pouce
