blame = executable('coach-blame', 'blame.c', dependencies: coach_dep)
benchmark('coach_blame', blame, args: ['24', '15000', '2'], timeout: 1800)

daily = executable('coach-daily', 'daily.c', dependencies: coach_dep)
benchmark('coach_daily', daily, args: ['20819', '730'], timeout: 1800)

lengths = executable('coach-lengths', 'lengths.c', dependencies: coach_dep)
test('coach_lengths', lengths, args: ['12'], suite: 'coach', timeout: 300)
benchmark('coach_lengths', lengths, args: ['16'], timeout: 1800)
