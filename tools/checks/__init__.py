"""The multi-step checks of tools/check.py. They run in the project's virtual environment."""
