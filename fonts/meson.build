embedded_fonts = []
foreach weight : ['Regular', 'SemiBold']
  embedded_fonts += custom_target(
    input: 'Inter-@0@.otf'.format(weight),
    output: 'inter_@0@.c'.format(weight.to_lower()),
    command: [python, files('embed.py'), 'TTT_INTER_' + weight.to_upper(), '@INPUT@', '@OUTPUT@'],
  )
endforeach
