"""The puzzle course: its chapters, its catalog and the puzzle generator."""
