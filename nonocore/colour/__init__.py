"""What colour does differently: its palette, its line solver and its grid."""
