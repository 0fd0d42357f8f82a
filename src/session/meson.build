session_dep = declare_dependency(dependencies: [coach_dep, store_dep])
