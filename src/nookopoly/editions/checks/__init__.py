"""What relates one value of an edition to another: validity, limits and doubts."""
