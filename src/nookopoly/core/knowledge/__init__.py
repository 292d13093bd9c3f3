"""Who may know what: views, redacted events, and states that fit a view."""
