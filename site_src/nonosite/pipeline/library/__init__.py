"""The library's recipe: large black-and-white pictures, and colour ones."""
