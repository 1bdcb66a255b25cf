# WA expogo.badLabel: lets print put spaces into the label.
for number in range(1, int(input()) + 1):
    x, y = map(int, input().split())
    print("Case #", number, ": IMPOSSIBLE")
