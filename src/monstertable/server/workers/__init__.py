"""The processes that do all work whose cost a visitor can raise."""
