# MLE judge.memoryLimit: asks for a list of 10^11 cells. Native only.
grid = [0] * 10**11
