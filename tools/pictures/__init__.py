"""The screenshot jobs that tools/make_pictures.py runs."""
