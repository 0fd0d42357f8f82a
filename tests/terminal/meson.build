foreach name : ['analysis', 'game', 'other_games', 'picture', 'pty']
  test(name, python, args: files('test_' + name + '.py'), suite: 'terminal', kwargs: unit_test)
endforeach

benchmark(
  'analysis', python,
  args: [files('../../tools/terminal/analysis_speed.py'), tictactoe],
  timeout: 600,
)
