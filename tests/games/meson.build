games_needs = [test_dep, engine_dep]
games_trial = static_library(
  'trial', 'plain.c', 'trial.c', include_directories: engine_includes, dependencies: games_needs,
)
foreach name : ['book', 'gravity', 'limits', 'misere', 'public', 'rules', 'vanishing']
  program = executable(
    'test_games_' + name,
    'test_' + name + '.c',
    include_directories: engine_includes,
    link_with: games_trial,
    dependencies: games_needs,
  )
  test('games_' + name, program, suite: 'games', kwargs: unit_test)
endforeach
