# AC expogo.accepted: reads all of its input as bytes, and writes once.
import sys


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


if __name__ == "__main__":
    _, *numbers = map(int, sys.stdin.buffer.read().split())
    ways = map(way, numbers[::2], numbers[1::2])
    sys.stdout.write("".join("Case #%d: %s\n" % each for each in enumerate(ways, 1)))
