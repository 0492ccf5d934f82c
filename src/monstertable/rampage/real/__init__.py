"""The referee for real miniatures. It runs the same rules, and asks where they would measure."""
