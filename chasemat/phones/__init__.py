"""The players' phones. This package is given a TableView and nothing else, so it has no secret to send."""
