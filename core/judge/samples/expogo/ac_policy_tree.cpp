// AC expogo.accepted: keeps the targets in GCC's order-statistics tree. Native only.
#include <ext/pb_ds/assoc_container.hpp>

#include "way.h"
using namespace __gnu_pbds;

tree<long long, null_type, std::less<>, rb_tree_tag, tree_order_statistics_node_update> seen;

int main() {
  answer_all([](int, long long x, long long, int) {
    seen.insert(x);
    if (*seen.find_by_order(seen.order_of_key(x)) != x) std::exit(1);
  });
}
