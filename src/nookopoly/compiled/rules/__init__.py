"""The rules again, on flat memory. Those of ``core.rules`` stay the definition."""
