"""The stages of `tools/package.py`. The name `packaging` would shadow PyPA's."""
