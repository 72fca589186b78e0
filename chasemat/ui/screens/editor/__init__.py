"""The editor: a whole scenario, changed on the mat itself."""

from chasemat.ui.screens.editor.screen import EditorScreen

__all__ = ["EditorScreen"]
