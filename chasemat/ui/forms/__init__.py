"""Forms for the parts of a scenario. The editor and a chase in play both use them."""
