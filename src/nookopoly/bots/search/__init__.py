"""The bots that try their moves in sampled games."""
