"""What the games showed: figures, tables and plots."""
