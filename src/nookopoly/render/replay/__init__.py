"""A record as a page with a slider."""
