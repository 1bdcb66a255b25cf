// <bits/stdc++.h>. The prelude is already there, but `assert` depends on what was defined since.
#include <assert.h>
