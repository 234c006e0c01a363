"""From keys and pointer events to commands. Nothing here waits for an animation."""
