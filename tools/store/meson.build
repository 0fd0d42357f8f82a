executable('store-bench', 'bench.c', dependencies: store_dep)
