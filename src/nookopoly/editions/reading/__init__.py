"""From a file or its data to an edition, with every problem at its place."""
