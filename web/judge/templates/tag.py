def read() -> list[int]:
    return list(map(int, input().split()))


n, m, h, k = read()  # Size, runners, trees and turns.
# Rows and columns count from 1.
# Axis 1 runs left and right, and starts to the right.
# Axis 2 runs up and down, and starts downwards.
runners = [read() for _ in range(m)]  # Row, column and axis.
trees = [read() for _ in range(h)]  # Row and column.

# Play k turns, and print the seeker's score.
score = 0
print(score)
