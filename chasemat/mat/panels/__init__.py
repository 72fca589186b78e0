"""What lies around and over the mat: the header, the tray, the log, the card and the ending."""
