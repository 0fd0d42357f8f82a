cli_dep = declare_dependency(dependencies: [terminal_dep, window_dep])
