"""Text in any script: measuring, fitting and drawing it."""
