# TLE judge.stalled: never flushes, and readline does not do it.
import sys

sys.stdin.readline()
for x in range(-5, 6):
    print(x, 100)
    sys.stdin.readline()
