"""What the compiled code is written in: structs, bits and vectors, and their compiling."""
