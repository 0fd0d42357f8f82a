# Benchmarks of the exact solver, and matches between the levels.
