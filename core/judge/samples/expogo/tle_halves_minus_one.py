# TLE judge.timeLimit: halves a negative X until it is 0. Limit 1000 ms.
for number in range(1, int(input()) + 1):
    x, y = map(int, input().split())
    while x != 0:
        x //= 2
    print(f"Case #{number}: IMPOSSIBLE")
