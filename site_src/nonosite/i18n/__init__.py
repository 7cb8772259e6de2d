"""Every word that a player sees, by language."""
