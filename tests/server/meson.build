foreach name : ['rooms']
  test(name + ' on a server', python, args: files(f'test_@name@.py'), suite: 'server', kwargs: unit_test)
endforeach
