"""Routes, live tables and storage."""
