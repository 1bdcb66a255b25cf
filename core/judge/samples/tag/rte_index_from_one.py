# RTE judge.exitStatus: indexes an n by n list with coordinates from 1.
n, m, h, k = map(int, input().split())
grid = [[0] * n for _ in range(n)]
grid[n][n] = 1
