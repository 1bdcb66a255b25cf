# AC expogo.accepted: takes sys.stdin.readline for input, and ends with exit().
import sys

input = sys.stdin.readline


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


for number in range(1, int(input()) + 1):
    x, y = map(int, input().split())
    print(f"Case #{number}: {way(x, y)}")
exit()
