"""The camera and overview models of a looping board."""
