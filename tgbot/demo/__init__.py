"""The real bot against the stand-in, with phones in a web page and computer players."""
