"""Puzzles for print: worksheets and booklets as PDF, and single puzzles as SVG and PNG."""
