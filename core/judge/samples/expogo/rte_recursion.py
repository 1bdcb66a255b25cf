# RTE judge.exitStatus: recurses past the default limit.
def steps(x):
    return x and 1 + steps(x - 1)


print(steps(5000))
