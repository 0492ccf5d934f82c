"""The referee for a battle with real miniatures. It runs the same rules, and asks where they would measure."""
