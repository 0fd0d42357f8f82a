cli_needs = [net_dep, terminal_dep, window_dep]
cli_dep = declare_dependency(
  link_with: static_library(
    'cli',
    files('cli.c', 'load.c', 'options.c', 'task.c'),
    dependencies: cli_needs,
  ),
  dependencies: cli_needs,
)

# The completion and the man page's options come from the table that the parser reads.
describe_options = executable(
  'describe-options', 'describe.c', 'options.c', include_directories: includes, native: true,
  c_args: '-D_XOPEN_SOURCE=700',
)
bash_completion = custom_target(
  output: 'tictactoe.bash', command: [describe_options, 'bash'], capture: true,
)
man_options = custom_target(
  output: 'options.roff', command: [describe_options, 'man'], capture: true,
)
