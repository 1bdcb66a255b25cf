# AC expogo.accepted: raises the recursion limit, and goes 50,000 calls deep.
import sys

sys.setrecursionlimit(10**6)


def way(x, y):
    if (x + y) % 2 == 0:
        return "IMPOSSIBLE"
    letters = ""
    for power in reversed(range((abs(x) + abs(y)).bit_length())):
        if abs(x) > abs(y):
            letters = "WE"[x > 0] + letters
            x += -(2**power) if x > 0 else 2**power
        else:
            letters = "SN"[y > 0] + letters
            y += -(2**power) if y > 0 else 2**power
    return letters


def depth(left):
    return left and 1 + depth(left - 1)


assert depth(50_000) == 50_000
for number in range(1, int(input()) + 1):
    x, y = map(int, input().split())
    print("Case #{}: {}".format(number, way(x, y)))
