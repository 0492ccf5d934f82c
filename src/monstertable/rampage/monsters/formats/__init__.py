"""Reading and writing monster files."""
