"""A folder for each of the book's five types. Every module here is loaded into the catalogue."""
