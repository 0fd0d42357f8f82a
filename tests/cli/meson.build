test('files', python, args: files('test_files.py'), suite: 'cli', kwargs: unit_test)

generated = {'COMPLETION': bash_completion.full_path(), 'MAN_OPTIONS': man_options.full_path()}
test(
  'options', python,
  args: files('test_options.py'),
  suite: 'cli',
  kwargs: unit_test + {
    'env': test_env + generated,
    'depends': [tictactoe, bash_completion, man_options],
  },
)
