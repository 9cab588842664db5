"""Raster images for QML, graphics device detection, and the 3D view's meshes and textures."""
