foreach name : ['analysis', 'clocks', 'game', 'lessons', 'other_games', 'picture', 'two_devices']
  test(name, python, args: files('test_' + name + '.py'), suite: 'terminal', kwargs: unit_test)
endforeach

# The game once more, with a stand-in for whatever moves it on while a person is typing.
wraps = ['-Wl,--wrap=ttt_session_advance', '-Wl,--wrap=ttt_editor_open']
pty_env = {'HAS_LIBEDIT': libedit_dep.found() ? 'yes' : ''}
pty_needs = unit_test['depends']
if not is_windows and cc.has_multi_link_arguments(wraps)
  elsewhere = executable(
    'elsewhere', 'elsewhere.c',
    objects: tictactoe.extract_all_objects(recursive: false),
    link_args: wraps,
    dependencies: cli_dep,
  )
  pty_env += {'ELSEWHERE': elsewhere.full_path()}
  pty_needs += elsewhere
endif
test(
  'pty', python,
  args: files('test_pty.py'),
  suite: 'terminal',
  kwargs: unit_test + {'env': test_env + pty_env, 'depends': pty_needs},
)

benchmark(
  'analysis', python,
  args: [files('../../tools/terminal/analysis_speed.py'), tictactoe],
  timeout: 600,
)
