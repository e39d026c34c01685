"""Print and play: the whole box as a PDF, and its cards as pictures."""
