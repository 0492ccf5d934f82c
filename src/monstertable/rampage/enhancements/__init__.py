"""One file a family. Every module here is loaded into the catalogue."""
