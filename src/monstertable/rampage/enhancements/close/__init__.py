"""Close combat enhancements and maneuvers."""
