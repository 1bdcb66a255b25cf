// RTE judge.exitStatus: ends with status 3.
int main() { return 3; }
