"""The view models and controllers that QML binds to."""
