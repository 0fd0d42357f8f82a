# Matches between the levels. The solver's benchmark, solver_bench.py, needs no building.
executable('level-match', 'level_match.c', dependencies: engine_dep)
