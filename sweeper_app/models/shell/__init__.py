"""Application-wide models: navigation, settings, notifications, languages and key bindings."""
