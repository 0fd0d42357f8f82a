executable('store-bench', 'bench.c', '../../src/core/number.c', dependencies: store_dep)
