# RTE judge.exitStatus: opens a file that only its author has.
import sys

sys.stdin = open("input.txt")
print(input())
