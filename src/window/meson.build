window_dep = declare_dependency(dependencies: [ui_dep])
