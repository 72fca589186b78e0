"""Windows, screens, controls, dragging and keys."""
