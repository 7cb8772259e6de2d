"""Fetching packages, and keeping them in the per-user cache."""
