needs = [coach_dep, test_dep]
checks = static_library(
  'coach_checks',
  'claims.c', 'claims_forks.c', 'claims_fours.c', 'claims_games.c', 'claims_proofs.c', 'oracle.c',
  'rare_moves.c', 'remark_pattern.c', 'remarks.c', 'remarks_fours.c', 'remarks_games.c',
  'remarks_lines.c', 'remarks_misere.c', 'remarks_summary.c', 'remarks_ultimate.c',
  'remarks_verdicts.c',
  include_directories: coach_private_includes,
  dependencies: needs,
)
foreach name : ['analysis', 'hint', 'lessons', 'memory', 'opening', 'puzzle', 'remarks',
                'review', 'sentences']
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: checks,
                       include_directories: coach_private_includes, dependencies: needs)
  test('coach_' + name, program, suite: 'coach', kwargs: unit_test)
endforeach
