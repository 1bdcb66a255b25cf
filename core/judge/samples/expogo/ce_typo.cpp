// CE judge.compileError: line 3 uses a name that is not declared.
int main() {  //
  return anwser;
}
