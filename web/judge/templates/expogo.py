def solve(x: int, y: int) -> str:
    """Jump i is 2^(i-1) long. Return the shortest way to (x, y)
    in letters of NSEW, or "IMPOSSIBLE"."""
    # Your solution goes here.
    return "IMPOSSIBLE"


for number in range(1, int(input()) + 1):
    x, y = map(int, input().split())
    print(f"Case #{number}: {solve(x, y)}")
