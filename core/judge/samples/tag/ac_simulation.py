# AC tag.accepted: follows the statement turn by turn.
n, m, h, k = map(int, input().split())
runners = [list(map(int, input().split())) for _ in range(m)]
trees = {tuple(map(int, input().split())) for _ in range(h)}
DOWN, RIGHT = (-1, 0, 1, 0), (0, 1, 0, -1)

steps = [leg % 4 for leg in range(2 * n) for _ in range(leg // 2 + 1)][: n * n - 1]
steps += [step ^ 2 for step in reversed(steps)]
row = column = (n + 1) // 2
score = 0
for turn in range(1, k + 1):
    for runner in runners:
        r, c, d = runner
        if abs(r - row) + abs(c - column) > 3:
            continue
        if not (1 <= r + DOWN[d] <= n and 1 <= c + RIGHT[d] <= n):
            d ^= 2
        ahead = r + DOWN[d], c + RIGHT[d]
        runner[:] = (r, c, d) if ahead == (row, column) else (*ahead, d)
    step, d = steps[(turn - 1) % len(steps)], steps[turn % len(steps)]
    row, column = row + DOWN[step], column + RIGHT[step]
    seen = {(row + far * DOWN[d], column + far * RIGHT[d]) for far in range(3)} - trees
    free = [runner for runner in runners if (runner[0], runner[1]) not in seen]
    score += turn * (len(runners) - len(free))
    runners = free
print(score)
