"""The 3D geometry of the looping boards, and the camera's mathematics. Does not import Qt."""
