# CE judge.compileError: prints as Python 2 did.
for number in range(input()):
    print "Case #%d: IMPOSSIBLE" % (number + 1)
