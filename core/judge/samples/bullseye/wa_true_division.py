# WA bullseye.badLine: halves with / and prints a float.
WALL = 10**9


class Centre(Exception):
    pass


def hits(x, y):
    print(x, y, flush=True)
    reply = input()
    if reply == "CENTER":
        raise Centre
    return reply == "HIT"


def rim(inside, outside, test):
    while abs(outside - inside) > 1:
        half = (inside + outside) // 2
        if test(half):
            inside = half
        else:
            outside = half
    return inside


def middle(inside, test):
    return (rim(inside, -WALL - 1, test) + rim(inside, WALL + 1, test)) / 2


lines = (-WALL // 2, 0, WALL // 2)
for _ in range(int(input().split()[0])):
    try:
        x, y = next((x, y) for x in lines for y in lines if hits(x, y))
        hits(middle(x, lambda at: hits(at, y)), middle(y, lambda at: hits(x, at)))
    except Centre:
        pass
