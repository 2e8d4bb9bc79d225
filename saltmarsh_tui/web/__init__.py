"""`saltmarsh serve`: the dashboard on a tablet, and a page for the players."""
